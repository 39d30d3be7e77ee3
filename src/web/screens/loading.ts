import { useEffect, useState } from "preact/hooks";
import { complaint } from "../complaint.ts";

/** With neither, it is still on its way. */
export interface Loading<T> {
  readonly value?: T;
  readonly failure?: string;
}

/** Loads something for a screen, and again whenever `key` changes. The old value stays until the new one comes. */
export function useLoading<T>(load: () => Promise<T>, key: unknown): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ failure: complaint(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state;
}
