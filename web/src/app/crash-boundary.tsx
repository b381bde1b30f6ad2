import { Component, type ReactNode } from 'react';
import { asFailure, type Failure } from '@web/firebase/failure';
import { Gutter } from '@web/ui/layout';
import { Failed } from '@web/ui/states';

/** Mostly catches a page whose code could not be fetched. Reloading also picks up a new deploy. */
export class CrashBoundary extends Component<{ children: ReactNode }, { failure?: Failure }> {
  override state: { failure?: Failure } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: asFailure(error) };
  }

  override render() {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return (
      <Gutter sx={{ maxWidth: 528, py: 8 }}>
        <Failed failure={failure} onRetry={() => location.reload()} />
      </Gutter>
    );
  }
}
