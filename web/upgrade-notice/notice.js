/* global fetch, location, setInterval */

// Asks quietly, where a timed refresh would keep interrupting a screen reader.
setInterval(() => {
  fetch('/app', { cache: 'no-store' })
    .then(async (reply) => {
      if (reply.ok && !(await reply.text()).includes('id="upgrade-notice"')) location.reload();
    })
    .catch(() => undefined);
}, 15000);
