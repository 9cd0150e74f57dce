import { describe, expect, onTestFinished, test } from "vitest";
import { beliefs, X } from "../cases.fixture.js";
import { BeliefBase, type LedgerStore, reconstructView } from "../index.js";

/** Opens one more connection to a ledger. */
export type Connect = () => LedgerStore | Promise<LedgerStore>;

const op = (target: string) => ({ op: "assert", target, targetKind: "atom", actor: "" }) as const;
const targets = async (store: LedgerStore, from?: number) =>
  (await store.read(from)).map(({ target }) => target);

/** What every {@link LedgerStore} must do. `create` makes a new, empty ledger. */
export function ledgerStoreContract(name: string, create: () => Connect | Promise<Connect>): void {
  const open = async (connections = 1) => {
    const connect = await create();
    const stores: LedgerStore[] = [];
    onTestFinished(() => Promise.all(stores.map((store) => store.close())));
    while (stores.length < connections) stores.push(await connect());
    return stores;
  };

  describe(`${name} keeps the LedgerStore contract`, () => {
    test("operations come back in order, from any position", async () => {
      const [store] = await open();
      expect(await store.read()).toEqual([]);
      expect(await store.append([op("b"), op("a")])).toBe(2);
      expect(await store.append([])).toBe(2);
      expect(await store.append([op("c")], 2)).toBe(3);
      expect(await targets(store)).toEqual(["b", "a", "c"]);
      expect(await targets(store, 2)).toEqual(["c"]);
      expect(await targets(store, 9)).toEqual([]);
      await expect(store.read(-1)).rejects.toMatchObject({ code: "invalid_argument" });
    });

    test("every field and every character is kept, and so are unknown keys", async () => {
      const [writer, reader] = await open(2);
      const ops = [
        {
          ...op(" '; -- \"\n\u0000\u2028 食堂 \ud800"),
          actor: "agent",
          truthValue: false,
          confidence: 0.1 + 0.2,
          partner: "b",
          originEventId: "e1",
          sessionId: "s1",
          at: 1_700_000_000.123456,
          validAt: 0,
          reason: "reassertion",
          supportedBy: [{ kind: "rule", ref: "r" }],
          atom: "p(a)",
          stance: "hypothesis",
          source: "an_older_kind",
          because: ["q(a)"],
          extra: { later_key: { nested: [1, null] } },
        },
        { ...op("r"), targetKind: "rule", axiom: X.axiom, defeasible: false },
      ];
      await writer.append(ops);
      expect(await reader.read()).toEqual(ops);
    });

    test("what was appended or read cannot be changed through the caller's objects", async () => {
      const [store] = await open();
      const given = { ...op("a"), supportedBy: [{ kind: "rule", ref: "r" }] };
      await store.append([given]);
      given.supportedBy[0].ref = "changed";
      (await store.read())[0].supportedBy.pop();
      expect((await store.read())[0].supportedBy).toEqual([{ kind: "rule", ref: "r" }]);
    });

    test("a batch with one bad operation leaves nothing", async () => {
      const [store] = await open();
      await expect(store.append([op("a"), { ...op("b"), confidence: 2 }])).rejects.toMatchObject({
        code: "invalid_argument",
      });
      expect(await store.read()).toEqual([]);
    });

    test("a batch decided at another position is refused", async () => {
      const [one, other] = await open(2);
      await one.append([op("a")], 0);
      for (const position of [0, 2]) {
        await expect(other.append([op("b")], position)).rejects.toMatchObject({
          code: "ledger_conflict",
        });
      }
      expect(await targets(other)).toEqual(["a"]);
    });

    test("of writers at one position exactly one wins, and batches never interleave", async () => {
      const stores = await open(4);
      const batch = (i: number) => [op(`${i}`), op(`${i}`)];
      const race = await Promise.allSettled(stores.map((store, i) => store.append(batch(i), 0)));
      expect(race.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
      const ends = await Promise.all(stores.map((store, i) => store.append(batch(i))));
      expect(ends.toSorted((a, b) => a - b)).toEqual([4, 6, 8, 10]);
      expect((await targets(stores[0])).join("")).toMatch(/^((\d)\2){5}$/);
    });

    test("two writers cannot each add half of a contradiction", async () => {
      const stores = await open(2);
      const bases = stores.map((store) => new BeliefBase(store));
      await bases[0].addRules([X]);
      await bases[1].asOf();
      await Promise.all(beliefs("open(a) .9, shut(a) .6").map((each, i) => bases[i].tell(each)));
      const view = reconstructView(await stores[0].read());
      expect(["open(a)", "shut(a)"].map((id) => view.get(id).truthValue)).toEqual([true, false]);
      for (const base of bases) expect(await base.asOf()).toEqual(view);
    });
  });
}
