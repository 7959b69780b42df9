export const fieldsOf = (form: HTMLFormElement): URLSearchParams =>
  new URLSearchParams([...new FormData(form)] as string[][]);

/** Such a click asks the browser for a new tab, a window or a download. */
export const isModified = (click: MouseEvent): boolean =>
  click.metaKey || click.ctrlKey || click.shiftKey || click.altKey;

/** Where a link, or the button of a GET form, leads on this site. `undefined` is for the browser to follow. */
export function destinationOf(control: Element | null): URL | undefined {
  let url: URL | undefined;
  if (control instanceof HTMLAnchorElement && !control.matches("[target], [download]"))
    url = new URL(control.href);
  if (control instanceof HTMLButtonElement && control.form?.getAttribute("method") === null) {
    const { form, name, value } = control;
    const query = fieldsOf(form);
    if (name) query.append(name, value);
    for (const box of form.querySelectorAll<HTMLInputElement>("[data-unticked]:not(:checked)"))
      query.set(box.name, box.dataset.unticked ?? "");
    // By name alone, so that a button's value still follows that of its field.
    query.sort();
    url = new URL(control.hasAttribute("formaction") ? control.formAction : form.action);
    url.search = String(query);
  }
  return url?.origin === location.origin ? url : undefined;
}

export const isThisPage = ({ pathname, search }: URL): boolean =>
  pathname === location.pathname && search === location.search;
