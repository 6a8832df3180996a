import { read, store, undo, written } from "./client.js";

const millisecondsBetweenLooks = 700;

const phraseOf = (card) => card.question.value.toLowerCase();

/**
 * A person's questions in one category. Answers are taken at once and saved behind the scenes, and the
 * questions after the present one follow what the model learns.
 */
export class Queue {
  cards = [];
  /** The answers that were given, latest first. */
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

  async answer(card, reply, label) {
    const entry = { card, label, stored: store(this.#category, [{ question: card.question, ...reply }]) };
    this.cards = this.cards.filter((one) => one !== card);
    this.given.unshift(entry);
    this.#refill();
    this.#onChange();
    if (await entry.stored === null && this.given.includes(entry)) this.#takeBack(entry);
  }

  /** Puts the last question back without waiting for the server, as the next key is meant for it. */
  undo() {
    if (this.given.length === 0) return;
    undo(this.#category, this.given[0].stored);
    this.#takeBack(this.given[0]);
  }

  #takeBack(entry) {
    this.given = this.given.filter((one) => one !== entry);
    this.cards.unshift(entry.card);
    this.#refill();
    this.#onChange();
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
