import { allLeads } from "#scripts/lib/site-client.ts";

export const field = (page, label) => page.getByLabel(new RegExp(`^${label}( \\(optional\\))?$`));
export const submitButton = (page) => page.getByRole("button", { name: "Submit", exact: true });
export const toast = (page) =>
  page.getByRole("region", { name: /Notifications/ }).getByRole("listitem");
export const chooseType = (page, type) => page.locator(`[name=formType][value=${type}]`).check();
export const newEmail = () => `${crypto.randomUUID().slice(0, 8)}@example.com`;

export const control = (page, name) => page.locator(`[name='${name}']`);
export const company = { "Company name": "Example Camp", "Certification date": "2047-06-01" };

export const details = (email) => ({
  "First name": "Pat",
  "Last name": "Rivera",
  Email: email,
  City: "Austin",
  State: "TX",
  Country: "USA",
});

/** Fills what every type requires, and gives the e-mail address, which is unique. */
export async function fillDetails(page, others = {}) {
  const answers = { ...details(newEmail()), ...others };
  for (const [label, value] of Object.entries(answers)) await field(page, label).fill(value);
  return answers.Email;
}

export function leadsOf(site, email, status = "") {
  return allLeads(site, `q=${encodeURIComponent(email)}&status=${status}`);
}
