import { formCourses } from "#content/form-courses.ts";
import { priceRows } from "#content/prices.ts";
import { attributionLabels } from "#domain/lead/attribution.ts";

const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
const lines =
  "firstName lastName cellPhone workPhone whatsappNumber city state country participantName companyName employerBusinessName employerContactName employerPhone".split(
    " ",
  );

/** Every field at its limit, with each line made of `character`. */
function largest(formType, character) {
  return {
    formType,
    ...each(lines, character.repeat(254)),
    ...each(["email", "employerEmail"], `${"𠮷".repeat(248)}@𠮷𠮷.𠮷𠮷`),
    message: "🛟".repeat(5000),
    consent: true,
    courseInterest: "water_safety_swim_instructor_trainer_director_renewal",
    certificationDate: "2027-09-30",
    trainingMethod: "staff_instructor",
    pricingMethod: "unpublished_discount",
    courseQuantities: each(
      formCourses.map(({ id }) => id),
      10_000,
    ),
    quoteLines: each(
      priceRows.map(({ id }) => id),
      9999,
    ),
    quoteInstructor: "swim-trainer-director",
    offer: "free-swim-instructor-trainer",
    pricingOptions: ["special", "lowest", "inflation"],
    attribution: each(Object.keys(attributionLabels), "語".repeat(300)),
  };
}

export const largestLeads = {
  individual: largest("individual", "𠮷"),
  employer: largest("employer", "𠮷"),
  // This one character unfolds to eighteen for the search.
  unfolding: largest("individual", "\uFDFA"),
  quoted: largest("individual", "'"),
};
