import { useCallback, useEffect, useState } from "react";
import { quoteFields } from "#domain/pricing/quote-query.ts";

type Fields = Record<string, string>;

type QuoteFields = {
  fields: Fields;
  setField: (name: string, value: string) => void;
  /** The form's ref. It takes up whatever was typed before the scripts arrived. */
  adoptForm: (form: HTMLFormElement | null) => void;
};

/**
 * What the quote's fields hold. The address follows it without going through the router, whose
 * updates are deferred and would cost a keystroke or the caret.
 */
export function useQuoteFields(arrivedWith: Fields): QuoteFields {
  const [fields, setFields] = useState(arrivedWith);

  const adoptForm = useCallback((form: HTMLFormElement | null) => {
    if (!form) return;
    const typed = quoteFields(new URLSearchParams([...new FormData(form)] as string[][]));
    setFields((held) => (JSON.stringify(typed) === JSON.stringify(held) ? held : typed));
  }, []);

  useEffect(() => {
    if (fields === arrivedWith) return;
    const address = new URL(location.pathname, location.href);
    address.search = String(new URLSearchParams(quoteFields(new URLSearchParams(fields))));
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses a burst of changes. The next one brings the address up to date.
    }
  }, [fields, arrivedWith]);

  const setField = useCallback((name: string, value: string) => {
    setFields((held) => ({ ...held, [name]: value }));
  }, []);
  return { fields, setField, adoptForm };
}
