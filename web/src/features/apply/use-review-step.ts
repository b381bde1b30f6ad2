import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

const REVIEW = 'review';

/**
 * The review has an entry of its own in the history, so that a phone's Back returns to the form
 * instead of leaving it. That entry is given up whenever it has nothing to show: after a reload,
 * once the application is sent, or on coming Forward to answers that may have changed.
 */
export function useReviewStep<Answers>() {
  const { state, search, key } = useLocation() as { state: unknown; search: string; key: string };
  const navigate = useNavigate();
  const [review, setReview] = useState<{ answers: Answers; isShown: boolean }>();
  const isAtReview = state === REVIEW;
  if (review && isAtReview && !review.isShown) setReview({ ...review, isShown: true });
  if (review?.isShown && !isAtReview) setReview(undefined);

  const isEmpty = isAtReview && !review;
  useEffect(() => {
    if (isEmpty) void navigate(-1);
  }, [isEmpty, key, navigate]);

  return {
    answers: isAtReview ? review?.answers : undefined,
    /** The browser has reached the form's own entry, which it does a moment after `end`. */
    isAtForm: !isAtReview,
    begin(answers: Answers) {
      setReview({ answers, isShown: false });
      void navigate({ search }, { state: REVIEW });
    },
    end: () => setReview(undefined),
  };
}
