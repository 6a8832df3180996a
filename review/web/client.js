import { askFor, choose, tell } from "./dialogs.js";

export const person = () => localStorage.getItem("facetry.person") ?? "";

export async function askForName() {
  const name = await askFor("Your name", "The history says who gave each answer.", person());
  if (name) localStorage.setItem("facetry.person", name);
}

async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("The server does not answer. Is facetry serve still running?");
  });
  const reply = await response.json();
  if (!response.ok) throw Object.assign(new Error(reply.error), { nearType: reply.near_type });
  return reply;
}

export const read = (name, fields = {}) =>
  request(`${name}?${new URLSearchParams({ by: person(), ...fields })}`);

let lastWrite = Promise.resolve();
let unwritten = 0;
addEventListener("beforeunload", (event) => {
  if (unwritten > 0) event.preventDefault();
});

/** Writes go one after another, so that an undo cannot overtake its answer. */
export function write(name, fields) {
  const body = JSON.stringify({ by: person(), ...fields });
  const done = lastWrite.then(() =>
    request(name, { method: "POST", headers: { "Content-Type": "application/json" }, body })
  );
  ++unwritten;
  lastWrite = done.catch(() => {}).then(() => --unwritten);
  return done;
}

export const written = () => lastWrite;

/** Resolves to the numbers of the stored answers, or to null once the person has been told why there are none. */
export async function store(category, answers, newTypes = []) {
  try {
    return (await write("answers", { category, answers, new_types: newTypes })).numbers;
  } catch (error) {
    if (!error.nearType) {
      await tell("Not saved", error.message);
      return null;
    }
    const typed = answers[0].correct_type || answers[0].question.attribute_type;
    const choice = await choose(
      `Do you mean ${error.nearType}?`,
      `“${typed}” is nearly the name of that type.`,
      [
        [`Use ${error.nearType}`, "existing"],
        [`Make ${typed} a new type`, "new"],
        ["Cancel", ""],
      ],
    );
    if (choice === "") return null;
    if (choice === "new") return store(category, answers, [typed]);
    const renamed = (answer) => ({
      ...answer,
      [answer.under_type ? "under_type" : "correct_type"]: error.nearType,
    });
    return store(category, answers.map(renamed));
  }
}

/** Resolves to whether it worked. */
export function undo(category, numbers) {
  return write("undo", { category, numbers }).then(
    () => true,
    (error) => tell("Not undone", error.message).then(() => false),
  );
}
