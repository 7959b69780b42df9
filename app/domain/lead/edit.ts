import * as z from "zod/mini";
import { memoized } from "#app/lib/memoized.ts";
import { isRecord, keyIn, keysOf, pick } from "#app/lib/objects.ts";
import { invalidInput, type FieldErrors, type Result } from "#app/lib/result.ts";
import { formTypes, type FormType } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import { telHref } from "#domain/input/phone.ts";
import { choice, fieldErrors, rule, type Rule } from "#domain/input/rules.ts";
import { isBlank, onlyGiven, shortLine } from "#domain/input/staff-rules.ts";
import { sourceLine } from "./describe.ts";
import { withSummary } from "./describe.ts";
import { fieldNames, hasField, leadFields, rulesOf, type FieldName } from "./fields.ts";
import { completeAnswers, fullName, phoneToCall, textAnswer, type Lead } from "./lead.ts";
import { countsOfOrder, orderOf } from "./order.ts";
import type { Answers } from "./schema.ts";

const maxSourceLength = 60;

/** What staff can edit: every field of the form, its type, and how a lead that they added reached them. */
export const answerNames = ["formType", "source", ...fieldNames] as const;
export type AnswerName = (typeof answerNames)[number];

export const editRulesOf = memoized((catalogue: Catalogue): Record<AnswerName, Rule<unknown>> => ({
  formType: choice(keysOf(formTypes), "Choose individual, employer or contact"),
  source: shortLine(maxSourceLength, "Say how they reached us"),
  ...rulesOf(catalogue),
}));

/** Answers in a form that can be compared: a blank is "", and head counts leave out their zeros. */
export type Edit = Partial<Record<AnswerName, unknown>>;

/** A change to one of these prices the lead again. Any other leaves its amounts as they were. */
export const orderFields: AnswerName[] = [
  "formType",
  "courseInterest",
  "exactCourse",
  "courseQuantities",
  "trainingMethod",
  "pricingMethod",
  "quoteLines",
  "quoteInstructor",
  "offer",
];

export const isField = (name: AnswerName): name is FieldName => name in leadFields;

export const hasAnswer = (formType: FormType, name: AnswerName): boolean =>
  !isField(name) || hasField(formType, name);

export function isSameAnswer(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function comparable(answer: unknown): unknown {
  if (!isRecord(answer)) return answer && String(answer) ? answer : "";
  const counts = Object.entries(answer).filter(([, count]) => count);
  return counts.length > 0 ? Object.fromEntries(counts.toSorted()) : "";
}

export function answersOf(catalogue: Catalogue, lead: Lead): Required<Edit> {
  const stored: Edit = { ...lead, ...countsOfOrder(catalogue, orderOf(lead)) };
  return Object.fromEntries(
    answerNames.map((name) => [name, comparable(stored[name])]),
  ) as Required<Edit>;
}

/** Staff may leave any field blank. An id that a visitor's link could drop in silence is refused. */
function staffRule(catalogue: Catalogue, name: AnswerName, typed: unknown): Rule<unknown> {
  if (isField(name) && isBlank(typed)) return rule(() => "");
  const keepsAll = (answer: unknown): boolean =>
    isRecord(answer)
      ? isRecord(typed) && keysOf(typed).every((id) => id in answer)
      : answer !== undefined && (!Array.isArray(answer) || answer.length === [typed].flat().length);
  return z.pipe(
    editRulesOf(catalogue)[name].check(z.refine(keepsAll, "This is not one of our ids")),
    z.transform(comparable),
  );
}

export function readEdit(
  catalogue: Catalogue,
  input: Record<string, unknown>,
): Result<{ edit: Edit }> {
  const unknown = keysOf(input).filter((name) => !keyIn(editRulesOf(catalogue), name));
  if (unknown.length > 0)
    return invalidInput(
      Object.fromEntries(
        unknown.map((name) => [name, `“${name}” is not something that can be set`]),
      ),
    );
  const rules = answerNames.map((name) => [name, staffRule(catalogue, name, input[name])]);
  const { data: edit, error } = onlyGiven(Object.fromEntries(rules), input).safeParse(input);
  return error ? invalidInput(fieldErrors(error)) : { ok: true, edit };
}

/** An answer as the form's rules give it: a blank line is "", a blank choice is missing, and every course has a count. */
function expanded(catalogue: Catalogue, name: FieldName, answer: unknown): unknown {
  const { input } = leadFields[name];
  const blank = rulesOf(catalogue)[name].safeParse(undefined).data ?? (input && "");
  return isRecord(blank) ? { ...blank, ...Object(answer) } : answer || blank;
}

/** A call that was asked for on a mistyped number follows that number's correction. */
export function correctedCall(lead: Lead, edit: Edit): Lead["callRequest"] {
  const { callRequest } = lead;
  if (!callRequest) return undefined;
  const corrected = fieldNames.find(
    (name) =>
      leadFields[name].kind === "phone" &&
      edit[name] &&
      telHref(textAnswer(lead, name) ?? "") === telHref(callRequest.phone),
  );
  return corrected ? { ...callRequest, phone: String(edit[corrected]) } : callRequest;
}

export function withEdit(catalogue: Catalogue, lead: Lead, edit: Edit): Lead {
  const exact = findExactCourse(catalogue, edit.exactCourse);
  const all = {
    ...answersOf(catalogue, lead),
    ...(exact && { courseInterest: exact.formId }),
    ...edit,
  };
  const formType = all.formType as FormType;
  const isRepriced = orderFields.some((name) => name in edit);
  const names = fieldNames.filter(
    (name) => hasField(formType, name) && (isRepriced || name in edit),
  );
  const answers = Object.fromEntries(
    names.map((name) => [name, expanded(catalogue, name, all[name])]),
  );
  const record = pick(lead, [
    "reference",
    "submittedAt",
    "revision",
    "attribution",
    "botCheck",
    "callRequest",
    "repeatOf",
    "addedBy",
  ]);
  const edited = {
    ...(isRepriced
      ? { ...record, ...completeAnswers(catalogue, { formType, ...answers } as Answers) }
      : { ...lead, ...answers }),
    callRequest: correctedCall(lead, edit),
    source: String(all.source) || undefined,
    consentWording: all.consent ? lead.consentWording : undefined,
    consentAt: all.consent ? lead.consentAt : undefined,
  };
  return withSummary(edited, catalogue);
}

/** What the fields' own rules cannot see, since it depends on the rest of the lead. */
export function editProblems(before: Lead, after: Lead, edit: Edit): FieldErrors {
  const problems: FieldErrors = {};
  if (!fullName(after)) problems.firstName = "Enter their name";
  if (!after.email && !phoneToCall(after))
    problems.cellPhone = "Enter a phone number that we can dial, or an e-mail address";
  if (edit.consent && !before.consent)
    problems.consent = "Only the visitor can give consent, on the form";
  if (edit.source && !before.addedBy) problems.source = "Only a lead that staff added has a source";
  if (edit.exactCourse && !after.exactCourse)
    problems.exactCourse = "This is not a kind of the chosen course";
  for (const name of keysOf(edit)) {
    if (edit[name] && !hasAnswer(after.formType, name))
      problems[name] = `A lead of the type “${after.formType}” has no “${name}”`;
  }
  return problems;
}

/** For a lead that is added with no type: the first that has all of its answers. */
export function likelyType(edit: Edit): FormType {
  const types: FormType[] = ["contact", "individual", "employer"];
  return (
    types.find((type) => keysOf(edit).every((name) => !edit[name] || hasAnswer(type, name))) ??
    "employer"
  );
}

export function labelOf(name: AnswerName): string {
  return isField(name)
    ? leadFields[name].label
    : { formType: "Type", source: sourceLine.label }[name];
}
