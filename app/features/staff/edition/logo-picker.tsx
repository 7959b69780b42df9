import { useState, type ReactNode } from "react";
import { HttpError, requestJson } from "#app/lib/request-json.ts";
import { Field } from "#app/ui/field.tsx";
import { logoOf } from "#domain/edition/business.ts";
import { maxLogoBytes } from "#domain/edition/kinds.ts";
import type { Draft } from "./use-draft.ts";

const shownHeight = 40;
const widestShown = 120;

/** At four times the size at which it is shown, or as near that as fits the limit. */
async function scaled(file: File): Promise<{ base64: string; width: number }> {
  const picture = await createImageBitmap(file);
  const fit = Math.min(shownHeight / picture.height, widestShown / picture.width);
  for (let scale = Math.min(1, 4 * fit); ; scale *= 0.85) {
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(picture.width * scale));
    canvas.height = Math.max(1, Math.round(picture.height * scale));
    canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    // A browser that cannot write WebP writes PNG.
    const base64 = canvas.toDataURL("image/webp", 0.9).split(",")[1] ?? "";
    if (base64.length * 0.75 <= maxLogoBytes)
      return { base64, width: Math.max(1, Math.round(picture.width * fit)) };
  }
}

export function LogoPicker({ draft }: { draft: Draft }): ReactNode {
  const { text, error } = draft.controlOf("logo");
  const [problem, setProblem] = useState<string>();
  const logo = logoOf(text);

  async function take(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    const picture = file && (await scaled(file).catch(() => undefined));
    input.value = "";
    if (!picture)
      return setProblem("That is not a picture that we can read. Choose a PNG, JPEG or WebP file");
    try {
      const { hash } = await requestJson<{ hash: string }>("/api/desk/logo", {
        method: "POST",
        body: { base64: picture.base64 },
      });
      draft.set({ logo: `${hash}-${picture.width}` });
      setProblem(undefined);
    } catch (failed) {
      setProblem(
        (failed instanceof HttpError && failed.refusal.message) ||
          "The picture was not sent. Check the connection, and choose it again",
      );
    }
  }

  return (
    <div className="pb-6">
      <input type="hidden" name="logo" value={text} />
      <Field
        id="logo"
        label="Logo"
        hint="Shown on white, beside the name. It is made smaller here, which needs JavaScript."
        error={problem ?? error}
      >
        {(control) => (
          <div className="flex min-h-10 flex-wrap items-center gap-3">
            {logo && (
              <img
                src={logo.url}
                alt="The chosen logo"
                width={logo.width}
                height={shownHeight}
                className="h-10 rounded-md object-contain outline outline-sand-200"
              />
            )}
            <input
              {...control}
              type="file"
              accept="image/png,image/jpeg,image/webp"
              onChange={({ target }) => take(target)}
              className="w-32 text-[0px] file:min-h-10 file:cursor-pointer file:rounded-full file:border file:px-4 file:text-sm file:font-semibold"
            />
            {logo && (
              <button type="button" onClick={() => draft.set({ logo: "" })} className="link py-2">
                Remove the logo
              </button>
            )}
          </div>
        )}
      </Field>
    </div>
  );
}
