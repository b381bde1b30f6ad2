import { useEffect, useState } from 'react';
import { defineText } from '@domain/text/language';
import { deviceStorage } from '@web/firebase/browser-storage';
import { Note } from '@web/ui/feedback/note';
import { useText } from '@web/ui/text/language';

const storageText = defineText(
  {
    title: 'Your browser is blocking site data',
    body: 'You can sign in, but a reload will sign you out, and exam answers cannot be kept on this device if the signal drops. Before a test or a payment, allow cookies and site data for this site in your browser’s settings, and reload.',
  },
  {
    title: 'आपका ब्राउज़र साइट डेटा रोक रहा है',
    body: 'आप साइन इन कर सकते हैं, पर पेज फिर से लोड होने पर साइन आउट हो जाएँगे, और सिग्नल जाने पर परीक्षा के उत्तर इस डिवाइस पर नहीं रखे जा सकेंगे। परीक्षा या भुगतान से पहले ब्राउज़र की सेटिंग में इस साइट के लिए कुकी और साइट डेटा की अनुमति दें, और पेज फिर से लोड करें।',
  },
);

export function StorageNote() {
  const text = useText(storageText);
  const [isBlocked, setIsBlocked] = useState(false);
  // After hydration: the prerendered page is the same for everyone.
  useEffect(() => setIsBlocked(deviceStorage.isBlocked()), []);
  if (!isBlocked) return null;
  return (
    <Note tone="warning" role="status" title={text.title}>
      {text.body}
    </Note>
  );
}
