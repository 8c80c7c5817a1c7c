import type { LoginPart } from "@hermes-tabs/shared-protocol";
import type { LoginForm, SignInPage } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone } from "../../browser/page-call.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { originOf } from "../../policy/urls.ts";
import { askAllFrames } from "../reading/frame-calls.ts";

export interface ShownForm extends LoginForm {
  frame: Frame;
  origin: string;
  /** The last of the parts that it asks for, which tells one step of a sign-in from the next. */
  asks: LoginPart;
}

export interface Sight extends Omit<SignInPage, "form"> {
  form?: ShownForm;
}

const LOOK_AGAIN_MS = 100;
const BETWEEN_PAGES: Sight = { captcha: false, sparse: true, complains: false };

function shown(frame: Frame, form: LoginForm): ShownForm {
  const site = frame.site();
  const asks = (form.code.length > 0 && "totp") || (form.password ? "password" : "username");
  return { ...form, frame, origin: site ? originOf(site) : "", asks };
}

async function look(reader: Reader, deep: boolean): Promise<Sight> {
  await reader.enter();
  const pages = await askAllFrames(reader, async (frame) => {
    if (deep) await reader.discoverRoots(frame);
    return reader.page(frame).readSignInPage();
  });
  const withForm = pages.filter(({ value }) => value.form);
  const best = withForm.find(({ value }) => value.form?.password) ?? withForm[0] ?? pages[0];
  if (!best) return BETWEEN_PAGES;
  return { ...best.value, form: best.value.form && shown(best.frame, best.value.form) };
}

/** Looks until the sight is a final one, and gives the last. */
export async function watchPage(
  reader: Reader,
  limitMs: number,
  isFinal: (sight: Sight, waitedMs: number) => boolean,
): Promise<Sight> {
  let sight = BETWEEN_PAGES;
  await reader.progress.retry(
    { waitsFor: "the sign-in page", limitMs, pauseMs: LOOK_AGAIN_MS },
    async ({ number, waitedMs }) => {
      try {
        sight = await look(reader, number === 0);
      } catch (error) {
        if (!(error instanceof DocumentGone)) throw error;
        sight = BETWEEN_PAGES;
        return undefined;
      }
      return (!reader.top.pending && isFinal(sight, waitedMs)) || undefined;
    },
  );
  return sight;
}
