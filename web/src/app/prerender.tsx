import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { App } from './app';
import { SITE_ROUTES } from './routes';

const TITLE = /<title>.*?<\/title>/;

/** Each public page as HTML with its styles inline, so that it paints before any script arrives. */
export async function renderPublicPages() {
  const routes = SITE_ROUTES.filter(
    ({ access, path }) => access === 'public' && !/[:*]/.test(path),
  );
  await Promise.all(routes.map(({ preload }) => preload()));
  return routes.map(({ path, source }) => {
    const html = renderToString(
      <StaticRouter location={path}>
        <App />
      </StaticRouter>,
    );
    const title = TITLE.exec(html)?.[0];
    if (!title) throw new Error(`${path} did not render`);
    return { path, source, title, html: html.replace(TITLE, '') };
  });
}
