import { pick } from "#app/lib/objects.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import {
  answerNames,
  answersOf,
  correctedCall,
  isField,
  isSameAnswer,
  orderFields,
  withEdit,
  type AnswerName,
  type Edit,
} from "./edit.ts";
import { leadFields } from "./fields.ts";
import type { Lead } from "./lead.ts";

/** A visitor's correction keeps the call, and the lead's amounts too unless it changes the order. */
export function carriedOver(catalogue: Catalogue, stored: Lead, corrected: Lead): Lead {
  const before = answersOf(catalogue, stored);
  const edit: Edit = Object.fromEntries(
    Object.entries(answersOf(catalogue, corrected)).filter(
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
  catalogue: Catalogue,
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
      ? answerNames.filter(dependsOnType)
      : []),
  ];
  return carriedOver(
    catalogue,
    stored,
    withEdit(catalogue, corrected, pick(answersOf(catalogue, stored), kept)),
  );
}
