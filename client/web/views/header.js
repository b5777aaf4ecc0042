// The bar at the top: the study's title, and opening and saving it.

import { textBox } from "../controls/inputs.js";
import { study } from "../study/study.js";
import { button, element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/messages.js";
import { accountView } from "./account.js";
import { chooseAndOpen } from "./dropping.js";
import { saveStudy } from "./saving.js";

export function header() {
  /** @param {string} text */
  const rename = (text) => {
    study.title = text;
    study.tell();
  };
  const title = textBox("input", "", rename, {
    class: "title-box",
    placeholder: "Untitled study",
    "aria-label": "The study's title",
    maxlength: 300,
  });
  const save = button([icon("download"), "Save study"], () => attempt(saveStudy), {
    disabled: true,
  });
  study.addEventListener("change", () => {
    if (document.activeElement !== title) title.value = study.title;
    save.disabled = !study.analyses.length;
    document.title = study.title ? `${study.title} · radstat` : "radstat";
  });
  const logo = element("img", { src: "icon.svg", alt: "", width: 26, height: 26 });
  return element(
    "header",
    { class: "bar" },
    button([logo, "radstat"], () => study.go("start"), {
      class: "brand",
      "aria-label": "radstat: start",
    }),
    title,
    button([icon("upload"), "Open"], chooseAndOpen),
    save,
    accountView(),
  );
}
