import { keysOf } from "#app/lib/objects.ts";
import { pick } from "#app/lib/pick.ts";
import type { PriceBook } from "#domain/pricing/price-book.ts";
import {
  answersOf,
  correctedCall,
  editRules,
  isField,
  isSameAnswer,
  orderFields,
  withEdit,
  type AnswerName,
  type Edit,
} from "./edit.ts";
import { leadFields } from "./fields.ts";
import type { Lead } from "./record.ts";

/** A visitor's correction keeps the call, and the lead's amounts too unless it changes the order. */
export function carriedOver(stored: Lead, corrected: Lead): Lead {
  const before = answersOf(stored);
  const edit: Edit = Object.fromEntries(
    Object.entries(answersOf(corrected)).filter(
      ([name, answer]) => !isSameAnswer(answer, before[name as AnswerName]),
    ),
  );
  const { quote, priceCents, shownCents } = stored;
  return {
    ...corrected,
    ...(!orderFields.some((name) => name in edit) && { quote, priceCents, shownCents }),
    callRequest: correctedCall(stored, edit),
  };
}

/** A visitor's correction, with the `edited` answers left as they are stored. */
export function keepingStaffEdits(
  prices: PriceBook,
  stored: Lead,
  corrected: Lead,
  edited: AnswerName[],
): Lead {
  const dependsOnType = (name: AnswerName): boolean =>
    name === "formType" || (isField(name) && Boolean(leadFields[name].types));
  // The parts of an order only make sense together, and so do the answers of one type of form.
  const kept = [
    ...edited,
    ...(edited.some((name) => orderFields.includes(name)) ? orderFields : []),
    ...(stored.formType !== corrected.formType && edited.some(dependsOnType)
      ? keysOf(editRules).filter(dependsOnType)
      : []),
  ];
  return carriedOver(stored, withEdit(prices, corrected, pick(answersOf(stored), kept)));
}
