/* global addEventListener, AbortController, document, location, navigator, URLSearchParams, window */

// Stands in for Razorpay's checkout.js: the same constructor, options and events.
(() => {
  const { origin } = new URL(document.currentScript.src);

  window.Razorpay = class {
    #options;
    #failureListeners = [];

    constructor(options) {
      for (const name of ['key', 'amount', 'currency', 'name', 'order_id']) {
        if (!options[name]) throw new Error(`Checkout needs the option "${name}"`);
      }
      this.#options = options;
    }

    on(event, listener) {
      if (event === 'payment.failed') this.#failureListeners.push(listener);
    }

    open() {
      const { order_id, amount, name, description = '', handler, modal } = this.#options;
      const { callback_url, redirect } = this.#options;
      const page = `${origin}/v1/checkout/frame?${new URLSearchParams({ order_id, amount, name, description })}`;
      if (callback_url && redirect) {
        return location.assign(`${page}&${new URLSearchParams({ callback_url })}`);
      }
      // Razorpay's documents say that its frame does not open in these.
      if (/Instagram|FBAV|Opera Mini|UCBrowser/.test(navigator.userAgent)) return;
      const frame = document.createElement('iframe');
      frame.title = 'Checkout';
      frame.src = page;
      frame.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;border:0;z-index:99999';
      const listening = new AbortController();
      const hear = ({ source, data }) => {
        if (source !== frame.contentWindow) return;
        if (data.error) return this.#failureListeners.forEach((listener) => listener(data));
        listening.abort();
        frame.remove();
        if (data.callback) handler(data.callback);
        else modal?.ondismiss?.();
      };
      addEventListener('message', hear, { signal: listening.signal });
      document.body.append(frame);
      frame.focus();
    }
  };
})();
