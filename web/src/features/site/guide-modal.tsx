import { useText } from '@web/ui/text/language';
import { Modal } from '@web/ui/feedback/modal';
import { Prose } from '@web/ui/text/page-body';
import { usePlaceholders } from '@web/ui/text/placeholders';
import { homeText } from './home-text';

export function GuideModal({ onClose }: { onClose: () => void }) {
  const text = useText(homeText);
  const quote = usePlaceholders();
  const items = (lines: string[]) => lines.map((line) => <li key={line}>{quote(line)}</li>);
  return (
    <Modal title={text.guideTitle} onClose={onClose}>
      <Prose>
        <h3>{text.guideSteps}</h3>
        <ol>{items(text.steps)}</ol>
        <h3>{text.guideNotes}</h3>
        <ul>{items(text.instructions)}</ul>
        <h3>{text.guideSupport}</h3>
        <p>{quote(text.support)}</p>
      </Prose>
    </Modal>
  );
}
