/** Instagram, Facebook and Messenger, Opera, UC Browser, and any other Android app's web view. */
const WITHOUT_FRAMES =
  /Instagram|FBAN|FBAV|FB_IAB|Opera Mini|\bOP(R|T|X|iOS)\/|UCBrowser|UCWEB|; wv\)/;

/** Razorpay does not support its frame or its `handler` in these, and asks for a `callback_url`. */
export function needsRedirect(userAgent: string): boolean {
  return WITHOUT_FRAMES.test(userAgent);
}
