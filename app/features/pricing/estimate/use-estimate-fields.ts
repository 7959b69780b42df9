import { useCallback, useEffect, useState } from "react";
import { useEarlyInput } from "#app/lib/early-input.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { estimateFields } from "#domain/pricing/estimate-query.ts";

export const estimateFormId = "quote-form";

type Fields = Record<string, string>;

type EstimateFields = {
  fields: Fields;
  setField: (name: string, value: string) => void;
};

/** What the estimate's fields hold. The address follows it. */
export function useEstimateFields(arrivedWith: Fields): EstimateFields {
  const catalogue = useCatalogue();
  const [fields, setFields] = useState(arrivedWith);

  useEarlyInput(estimateFormId, (typed) =>
    setFields({
      ...arrivedWith,
      ...Object.fromEntries([...typed].map(([name, [value = ""]]) => [name, value])),
    }),
  );

  useEffect(() => {
    if (fields === arrivedWith) return;
    const address = new URL(location.pathname, location.href);
    address.search = String(
      new URLSearchParams(estimateFields(catalogue, new URLSearchParams(fields))),
    );
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses a burst of changes. The next one brings the address up to date.
    }
  }, [catalogue, fields, arrivedWith]);

  const setField = useCallback((name: string, value: string) => {
    setFields((held) => ({ ...held, [name]: value }));
  }, []);
  return { fields, setField };
}
