import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import createEmotionServer from '@emotion/server/create-instance';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { App } from './app';
import { SITE_ROUTES } from './routes';

const TITLE = /<title>.*?<\/title>/;

function render(path: string) {
  // The key of Emotion's default cache, which adopts these styles in the browser.
  const cache = createCache({ key: 'css' });
  const emotion = createEmotionServer(cache);
  const html = renderToString(
    <CacheProvider value={cache}>
      <StaticRouter location={path}>
        <App />
      </StaticRouter>
    </CacheProvider>,
  );
  const title = TITLE.exec(html)?.[0];
  if (!title) throw new Error(`${path} did not render`);
  const styles = emotion.constructStyleTagsFromChunks(emotion.extractCriticalToChunks(html));
  return { head: title + styles, body: html.replace(TITLE, '') };
}

/** Each public page as HTML with its styles inline, so that it paints before any script arrives. */
export async function renderPublicPages() {
  const routes = SITE_ROUTES.filter(({ access, path }) => access === 'public' && path !== '*');
  await Promise.all(routes.map(({ preload }) => preload()));
  return routes.map(({ path: pattern, source }) => {
    // Hosting serves this one page for every value of a parameter.
    const path = pattern.replace(/:\w+/, '_');
    return { path, source, ...render(path) };
  });
}
