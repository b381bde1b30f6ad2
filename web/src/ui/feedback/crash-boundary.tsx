import { Component, type ReactNode } from 'react';
import { asFailure, type Failure } from '@web/firebase/failure';
import { Gutter } from '../layout/stacks';
import { Failed } from './states';

/** Keeps the navigation standing when a page's code or live data cannot be had. */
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
