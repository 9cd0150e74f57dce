import { NomosError } from "@nomos/core-types";
import { RuleGraph, RuleNode } from "@nomos/rulegraph";
import type { Command } from "commander";
import { addCommand, answer, withRulebook } from "./conventions.js";

const documentOf = (rule: RuleNode) => rule.source.replace(/#L\d+$/, "");

export function addImportCommand(program: Command): void {
  addCommand(
    program,
    "import <file>",
    "import a Markdown rulebook, all of it or none",
    "handbook.md --sections --infer-edges",
  )
    .option("--sections", "a rule for each heading, not for each list item")
    .option("--source <name>", "starts each rule's id (default: the file's name)")
    .option("--type <type>", "the kind of every rule", "mechanic")
    .option("--infer-edges", 'add the edges that rules state, such as "supersedes refund.v1"')
    .option("--replace", "remove this source's rules that the file no longer has")
    .action(async (file, flags, command) => {
      const { importFromFile, inferEdges } = await import("@nomos/rulegraph/import");
      const rules = importFromFile(file, { ...flags, defaultType: flags.type });
      const [first] = rules;
      if (!first) {
        const hint = flags.sections
          ? "no heading has text under it"
          : "it has no list items; try --sections";
        throw new NomosError("invalid_rulebook", `${file}: no rules found: ${hint}`);
      }
      await withRulebook(
        command,
        async (rulebook) => {
          const stored = await rulebook.graph();
          const graph = new RuleGraph();
          // Markdown cannot state an effect, so one that was set by hand outlives a new import.
          for (const rule of rules)
            graph.addNode(new RuleNode({ ...rule, effect: stored.getNode(rule.ruleId)?.effect }));
          const others = stored.nodes().filter((rule) => !graph.getNode(rule.ruleId));
          const stale = new Set(others.filter((rule) => documentOf(rule) === documentOf(first)));
          const removing = flags.replace ? [...stale].map((rule) => rule.ruleId) : [];
          const kept = others.filter((rule) => !(flags.replace && stale.has(rule)));
          for (const edge of flags.inferEdges ? inferEdges(rules.concat(kept)) : []) {
            if (graph.getNode(edge.sourceId) && stored.getEdges(edge).length === 0)
              graph.addEdge(edge);
          }
          await rulebook.store.saveGraph(graph, { removing });

          const counts = {
            rule_count: rules.length,
            edge_count: graph.edgeCount(),
            removed_count: removing.length,
          };
          const fate = flags.replace ? "were removed" : "remain; --replace removes them";
          const note =
            stale.size > 0 ? ` ${stale.size} earlier rule(s) of this source ${fate}.` : "";
          answer(
            command,
            counts,
            `Imported ${rules.length} rule(s) and ${graph.edgeCount()} edge(s).${note}`,
          );
        },
        { create: true },
      );
    });
}
