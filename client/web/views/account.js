// Who is signed in, on a server that has single sign-on.

import { signIn } from "../server/connect.js";
import * as files from "../study/files.js";
import { study } from "../study/study.js";
import { button, element, fill } from "../ui/dom.js";
import { attempt, toast } from "../ui/messages.js";

export function accountView() {
  const made = element("div", { class: "row account", hidden: true });

  async function draw() {
    const session = await fetch("/session")
      .then((response) => response.json())
      .catch(() => ({}));
    const name = element("span", { class: "muted" }, session.caller?.replace(/^\w+:/, ""));
    made.hidden = !(session.signIn && session.caller);
    fill(
      made,
      name,
      button("Sign out", () => attempt(signOut), { class: "quiet" }),
    );
  }

  // In a window of its own, since to leave this page would lose the work.
  signIn.addEventListener("expired", () => {
    const again = button("Sign in again", () => {
      open("/sign-in", "_blank", "popup,width=520,height=680");
      dismiss();
    });
    const dismiss = toast(["Your sign-in has expired. Your work is still here. ", again], {
      isProblem: true,
    });
  });
  draw();
  return made;
}

/** Whoever sits down next must not find the tables. */
async function signOut() {
  if (study.hasUnsavedWork && !confirm("Your work has not been saved. Sign out all the same?"))
    return;
  await fetch("/sign-out", { method: "POST" });
  study.replace({ analysis: [] });
  files.keepOnly([]);
  const link = element("a", { href: "/" }, "Sign in again");
  const words = element(
    "div",
    { class: "sheet" },
    element("h1", {}, "You have signed out"),
    element("p", { class: "lead" }, link),
  );
  fill(document.body, element("main", { class: "alone" }, words));
  document.title = "radstat";
}
