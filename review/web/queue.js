import { read, store, undo, written } from "./client.js";

const millisecondsBetweenLooks = 700;

const phraseOf = (card) => card.question.value.toLowerCase();

/**
 * A person's questions in one category. Answers are taken at once and saved behind the scenes, and the
 * questions after the present one follow what the model learns.
 */
export class Queue {
  cards = [];
  /** The latest first. */
  given = [];
  /** The server's last reply. */
  latest;
  #category;
  #signal;
  #onChange;
  #isFetching = false;
  #isStale = false;
  #timer;

  constructor(category, signal, onChange) {
    [this.#category, this.#signal, this.#onChange] = [category, signal, onChange];
  }

  get isWaiting() {
    return this.#isFetching || this.latest.learning;
  }

  async load() {
    this.latest = await read("queue", { category: this.#category });
    const present = this.cards.slice(0, 1);
    const seen = new Set([...present, ...this.given.map(({ card }) => card)].map(phraseOf));
    this.cards = [...present, ...this.latest.cards.filter((card) => !seen.has(phraseOf(card)))];
    clearTimeout(this.#timer);
    if (this.latest.learning) this.#timer = setTimeout(() => this.#refill(), millisecondsBetweenLooks);
  }

  async answer(reply, label) {
    const card = this.cards.shift();
    const entry = { card, label, numbers: store(this.#category, [{ question: card.question, ...reply }]) };
    this.given.unshift(entry);
    this.#refill();
    this.#onChange();
    if (await entry.numbers === null) this.#takeBack(entry);
    else this.#refill();
  }

  async undo() {
    const entry = this.given.find(({ isLeaving }) => !isLeaving);
    if (!entry) return;
    entry.isLeaving = true;
    const numbers = await entry.numbers;
    if (numbers !== null && await undo(this.#category, numbers)) this.#takeBack(entry);
    entry.isLeaving = false;
  }

  #takeBack(entry) {
    this.given = this.given.filter((one) => one !== entry);
    this.cards.unshift(entry.card);
    this.#onChange();
    this.#refill();
  }

  async #refill() {
    this.#isStale = true;
    if (this.#isFetching) return;
    this.#isFetching = true;
    while (this.#isStale && !this.#signal.aborted) {
      await written();
      this.#isStale = false;
      await this.load().catch((error) =>
        Object.assign(this.latest, { learning: false, failure: error.message })
      );
    }
    this.#isFetching = false;
    this.#onChange();
  }
}
