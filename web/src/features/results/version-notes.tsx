import { Link } from 'react-router-dom';
import type { MeritList } from '@domain/merit/merit-list';
import { useText } from '@web/ui/text/language';
import { Note } from '@web/ui/feedback/note';
import { listText } from './list-text';

export function VersionNotes({ list }: { list: MeritList }) {
  const text = useText(listText);
  return (
    <>
      {list.replacedBy && (
        <Note tone="warning" title={text.replaced}>
          <Link to={`/allresults/${list.replacedBy}`}>{text.seeLater}</Link>
        </Note>
      )}
      {list.note && (
        <Note>
          <span style={{ whiteSpace: 'pre-line' }}>{list.note}</span>
        </Note>
      )}
    </>
  );
}
