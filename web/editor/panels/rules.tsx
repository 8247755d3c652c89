// The recipes for new rules, and the rules that the table has.
import {
  Crosshair,
  type IconNode,
  Lightbulb,
  Lock,
  Plus,
  Star,
  Timer,
  Trophy,
  Volume2,
} from "lucide";
import { Fields, isCollection, usePlace } from "../forms/form";
import { Section } from "../forms/layout";
import { useWorkspace } from "../model/workspace";
import { Icon } from "../widgets/button";
import { RecipeForm } from "./recipe";

const ICONS: Record<string, IconNode> = {
  points: Star,
  lamps: Lightbulb,
  bank: Crosshair,
  multiball: Lock,
  timed: Timer,
  goal: Trophy,
  sound: Volume2,
};

const MAIN = ["always", "modes", "goals"];

function Written() {
  const { source } = useWorkspace();
  const { fields } = usePlace(["rules"]);
  const main = MAIN.flatMap((key) => fields.filter((field) => field.key === key));
  const others = fields.filter((field) => !main.includes(field));
  return (
    <>
      <h2>Its rules so far</h2>
      {!source.table.value.locate(["rules"]) && (
        <p class="note">None yet. Every part scores a little anyway.</p>
      )}
      <Fields path={["rules"]} fields={[...main, ...others.filter(isCollection)]} open={MAIN} />
      <Section title="Balls, music and more">
        <Fields path={["rules"]} fields={others.filter((field) => !isCollection(field))} />
      </Section>
    </>
  );
}

export function RulesPanel() {
  const { source, recipe, help } = useWorkspace();
  const recipes = source.table.value.recipes();
  const chosen = recipes.find(({ id }) => id === recipe.value?.id);
  const choose = (id: string) => {
    recipe.value = { id };
    help.value = undefined;
  };
  const explain = (words: string) => {
    help.value = words;
  };
  return chosen ? (
    <RecipeForm key={recipe.value} recipe={chosen} />
  ) : (
    <>
      <h2>Add a rule</h2>
      <div class="recipes">
        {recipes.map(({ id, title, help }) => (
          <button
            type="button"
            key={id}
            onPointerEnter={() => explain(help)}
            onClick={() => choose(id)}
          >
            <Icon of={ICONS[id] ?? Plus} />
            {title}
          </button>
        ))}
      </div>
      <Written />
    </>
  );
}
