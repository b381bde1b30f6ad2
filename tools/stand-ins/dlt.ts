import {
  SMS_LINKS,
  SMS_VARIABLE_LIMIT,
  SMS_VARIABLE_TAGS,
} from '../../functions/src/domain/messages/sms-templates';

/**
 * Why a network would drop this SMS, for an operator who whitelisted what the manual lists. The
 * rules are those of MSG91's help pages on variable tagging and on whitelisting links.
 */
export function dltProblem(
  text: string,
  variables: Record<string, string>,
  portalUrl: string,
): string | undefined {
  const onPortal = (links: string[]) => links.map((link) => link.replace('PORTAL', portalUrl));
  function isWhitelisted(sent: string) {
    // A local portal can move to another port while a message waits.
    const link = sent.replace(/^http:\/\/127\.0\.0\.1:\d+/, portalUrl);
    return (
      onPortal(SMS_LINKS.static).includes(link) ||
      onPortal(SMS_LINKS.dynamic).some((start) => link.startsWith(start))
    );
  }
  const fits = {
    numeric: (value: string) => /^\d+$/.test(value),
    alphanumeric: (value: string) => /^[A-Za-z\d]+$/.test(value),
    url: isWhitelisted,
  };
  for (const [name, value] of Object.entries(variables)) {
    const tag = SMS_VARIABLE_TAGS[name] ?? 'alphanumeric';
    if (value.length > SMS_VARIABLE_LIMIT) {
      return `the variable ${name} is over ${SMS_VARIABLE_LIMIT} characters`;
    }
    if (!fits[tag](value)) return `the variable ${name} does not fit its tag, ${tag}`;
  }
  const links = text.match(/(?:https?:\/\/|www\.)\S+/g) ?? [];
  return links.every(isWhitelisted) ? undefined : 'it has a link that is not whitelisted';
}
