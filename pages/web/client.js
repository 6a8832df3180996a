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

/** Writes go one after another, so that they count in the order in which they were made. */
function inTurn(write) {
  const done = lastWrite.then(write);
  ++unwritten;
  lastWrite = done.catch(() => {}).then(() => --unwritten);
  return done;
}

export const written = () => lastWrite;

function post(name, fields) {
  const body = JSON.stringify({ by: person(), ...fields });
  return request(name, { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

/** The server words its refusals for a sheet, whose columns are buttons here. */
const buttonNames = { correct_type: "“Other type”", correct_value: "“Reword”", same_as: "“Same as”" };
const inPageTerms = (message) => message.replace(/\w+_\w+/g, (name) => buttonNames[name] ?? name);

async function postAnswers(category, answers, newTypes = []) {
  try {
    return (await post("answers", { category, answers, new_types: newTypes })).numbers;
  } catch ({ message, nearType }) {
    if (!nearType) return tell("Not saved", inPageTerms(message)).then(() => null);
    const typed = answers[0].correct_type || answers[0].question.attribute_type;
    const choice = await choose(`Do you mean ${nearType}?`, `“${typed}” is nearly the name of that type.`, [
      [`Use ${nearType}`, "existing"],
      [`Make ${typed} a new type`, "new"],
      ["Cancel", ""],
    ]);
    if (choice === "") return null;
    if (choice === "new") return postAnswers(category, answers, [typed]);
    const renamed = (answer) => ({
      ...answer,
      [answer.under_type ? "under_type" : "correct_type"]: nearType,
    });
    return postAnswers(category, answers.map(renamed));
  }
}

/** Resolves to the stored answers' numbers, or to null once the person has been told why there are none. */
export const store = (category, answers) => inTurn(() => postAnswers(category, answers));

const tryTo = (title, write) =>
  inTurn(write).then(() => true, (error) => tell(title, error.message).then(() => false));

/** `undo` and `settle` resolve to whether they worked. `stored` is the result of `store`, maybe pending. */
export const undo = (category, stored) =>
  tryTo("Not undone", async () => post("undo", { category, numbers: await stored ?? [] }));
export const settle = (number) => tryTo("Not settled", () => post("settle", { number }));
