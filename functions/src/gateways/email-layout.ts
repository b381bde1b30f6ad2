import type { Email } from '../domain/messages/message';

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function emailText({ paragraphs: [opening, ...rest], facts = [], link }: Email): string {
  const factLines = facts.map(([label, value]) => `${label}: ${value}`).join('\n');
  return [opening, factLines, link && `${link.label}: ${link.url}`, ...rest]
    .filter(Boolean)
    .join('\n\n');
}

export function emailHtml({ subject, paragraphs, facts = [], link }: Email): string {
  const [opening = '', ...rest] = paragraphs.map(
    (text) => `<p style="white-space:pre-wrap">${escapeHtml(text)}</p>`,
  );
  const factLines = facts.map(
    ([label, value]) => `${escapeHtml(label)}: <b>${escapeHtml(value)}</b>`,
  );
  return [
    '<div style="max-width:560px;margin:auto;font:16px/1.6 system-ui,sans-serif;color:#171c2e">',
    `<h1 style="font-size:20px;color:#1e2f6e;border-bottom:3px solid #e8871e;padding-bottom:12px">${escapeHtml(subject)}</h1>`,
    opening,
    facts.length > 0 &&
      `<p style="background:#f1f3fa;border-radius:10px;padding:16px">${factLines.join('<br>\n')}</p>`,
    link &&
      `<p><a href="${escapeHtml(link.url)}" style="display:inline-block;background:#1e2f6e;color:#fff;border-radius:10px;padding:12px 20px;text-decoration:none">${escapeHtml(link.label)}</a></p>`,
    ...rest,
    '</div>',
  ]
    .filter(Boolean)
    .join('\n');
}
