// Asks a recipe's questions, and has the engine write the rule.
import { useEffect, useState } from "preact/hooks";
import type { Part, Question, Recipe } from "../../engine/edit-types";
import { notify } from "../../ui/notices";
import { useWorkspace, type Workspace } from "../model/workspace";

const NONE_YET: Partial<Record<Question["type"], string>> = {
  switches: "Add a target, a ramp or a bumper to the table first.",
  holes: "Add a lock, a scoop or a saucer to the table first.",
  lamps: "Add some lamps to the table first.",
};

const namesIn = (answer = "") => answer.split(" ").filter(Boolean);

function toggled({ most }: Question, answer: string | undefined, name: string): string {
  const others = namesIn(answer).filter((each) => each !== name);
  return (others.length < namesIn(answer).length ? others : [...others, name].slice(-most)).join(
    " ",
  );
}

/** The selected parts answer the first question that can take them. */
function firstAnswers({ source, recipe }: Workspace, questions: Question[]): string[] {
  const selected = source.selected.value.map(({ name }) => name);
  const taken = (question: Question) => selected.filter((name) => question.choices.includes(name));
  const first = questions.find((question) => taken(question).length >= Math.max(question.least, 1));
  return questions.map((question) =>
    question.type in NONE_YET
      ? (question === first ? taken(question) : question.suggested)
          .slice(0, question.most)
          .join(" ")
      : question.type === "sound"
        ? (recipe.value?.sound ?? "")
        : question.usual,
  );
}

interface AnswerProps {
  question: Question;
  answer: string;
  onChange(answer: string): void;
}

function Parts({ question, answer, onChange }: AnswerProps) {
  const { source, scene } = useWorkspace();
  const { parts } = source.table.value;
  const point = (name?: string) => {
    scene.hovered.value = parts.filter((part) => part.name === name).map(({ index }) => index);
  };
  // What was added last, by the author, comes before what every table has.
  const isBuiltIn = (name: string) => Number(parts.find((part) => part.name === name)?.generated);
  return (
    <div class="chips">
      {[...question.choices]
        .sort((a, b) => isBuiltIn(a) - isBuiltIn(b))
        .map((name) => (
          <button
            type="button"
            key={name}
            aria-pressed={namesIn(answer).includes(name)}
            onPointerEnter={() => point(name)}
            onPointerLeave={() => point()}
            onClick={() => onChange(toggled(question, answer, name))}
          >
            {name.replaceAll("_", " ")}
          </button>
        ))}
      {question.choices.length === 0 && <p class="note lit">{NONE_YET[question.type]}</p>}
    </div>
  );
}

function Answer(props: AnswerProps) {
  const { question, answer, onChange } = props;
  const { label, type, least, most } = question;
  const sounds = useWorkspace().source.names.value.filter(({ space }) => space === "sound");
  const change = (event: Event) => onChange((event.currentTarget as HTMLInputElement).value);
  if (type === "sound") {
    return (
      <select aria-label={label} value={answer} onChange={change}>
        <option value="">Choose a sound</option>
        {sounds.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    );
  }
  return type === "number" ? (
    <input
      type="number"
      aria-label={label}
      value={answer}
      min={least}
      max={most}
      required
      onInput={change}
    />
  ) : type === "words" ? (
    <input
      type="text"
      aria-label={label}
      value={answer}
      maxLength={most}
      placeholder="nothing"
      onInput={change}
    />
  ) : (
    <Parts {...props} />
  );
}

export function RecipeForm({ recipe: { id, title, help, questions } }: { recipe: Recipe }) {
  const workspace = useWorkspace();
  const { source, scene } = workspace;
  const [answers, setAnswers] = useState(() => firstAnswers(workspace, questions));
  /** The question that a click on the table answers, if it can take that part. */
  const [active, setActive] = useState(0);
  const answer = (index: number, text: string) => {
    setAnswers(answers.with(index, text));
    setActive(index);
  };
  const choose = (under: Part[]) => {
    for (const index of [active, ...questions.keys()]) {
      const question = questions[index] as Question;
      const part = under.find(({ name }) => question.choices.includes(name));
      if (part) {
        return answer(index, toggled(question, answers[index], part.name));
      }
    }
  };
  useEffect(() => {
    const names = questions.flatMap(({ type }, index) =>
      type in NONE_YET ? namesIn(answers[index]) : [],
    );
    const chosen = source.table.value.parts.filter(({ name }) => names.includes(name));
    scene.chooser.value = { chosen: chosen.map(({ index }) => index), choose };
    return () => {
      scene.chooser.value = undefined;
    };
  });
  const close = () => {
    workspace.recipe.value = undefined;
    scene.hovered.value = [];
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const change = source.current.applyRecipe(id, answers);
    if (source.apply(change)) {
      const from = change.added.at(-1) ?? 0;
      source.select([]);
      source.reveal({ from, to: from });
      notify(`${title} added. Press Play to try it.`);
      close();
    }
  };
  return (
    <form class="recipe" onSubmit={submit}>
      <h2>{title}</h2>
      <p class="note">{help}</p>
      {questions.map((question, index) => (
        <fieldset key={question.label} onPointerDown={() => setActive(index)}>
          <legend>{question.label}</legend>
          <Answer
            question={question}
            answer={answers[index] ?? ""}
            onChange={(text) => answer(index, text)}
          />
        </fieldset>
      ))}
      <footer>
        <button type="button" onClick={close}>
          Cancel
        </button>
        <button type="submit" class="primary">
          Add this rule
        </button>
      </footer>
    </form>
  );
}
