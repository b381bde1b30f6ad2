import { Component, type ReactNode } from 'react';
import { asFailure, type Failure } from '@web/firebase/failure';
import { Failed } from '@web/ui/states';

/** Keeps the navigation standing when a screen's code or live data cannot be had. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { failure?: Failure }> {
  override state: { failure?: Failure } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: asFailure(error) };
  }

  override render() {
    const { failure } = this.state;
    return failure ? (
      <Failed failure={failure} onRetry={() => location.reload()} />
    ) : (
      this.props.children
    );
  }
}
