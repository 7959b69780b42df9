import { ArrowRight } from "lucide";
import type { ReactNode } from "react";
import { useCurriculum } from "#app/shell/use-edition.ts";
import { Icon } from "#app/ui/icon.tsx";
import { coursePicture } from "#domain/catalogue/catalogue.ts";
import {
  finderHref,
  finderQuestions,
  recommend,
  type FinderAnswers,
  type FinderQuestion,
} from "#domain/catalogue/finder.ts";
import { NoCourse, RecommendedCourse } from "./result.tsx";

type Props = { answers: FinderAnswers };

/** The link that was followed is gone, so the focus moves to this. */
const stepId = "finder-step";

// Each answer is a link, so the finder needs no scripts and the Back button undoes one answer.
function AnswerLink({
  answers,
  className,
  children,
}: Props & { className: string; children: ReactNode }): ReactNode {
  return (
    <a href={finderHref(answers)} rel="nofollow" data-stays={stepId} className={className}>
      {children}
    </a>
  );
}

function Question({ question, answers }: Props & { question: FinderQuestion }): ReactNode {
  return (
    <>
      <h2 tabIndex={-1} className="text-section">
        {question.text}
      </h2>
      <ul className="mt-6 grid gap-3 sm:grid-cols-2">
        {question.options.map(({ id, label }) => (
          <li key={id} className="grid">
            <AnswerLink
              answers={{ ...answers, [question.name]: id }}
              className="choice items-center justify-between font-semibold hover:bg-aqua-50 sm:p-5"
            >
              {label}
              <Icon of={ArrowRight} size={18} className="text-aqua-700" />
            </AnswerLink>
          </li>
        ))}
      </ul>
    </>
  );
}

function AnswersSoFar({ questions, answers }: Props & { questions: FinderQuestion[] }): ReactNode {
  return (
    <div className="p-5 sm:p-8">
      <h2 className="eyebrow font-sans">Your Answers</h2>
      <ol className="buoy-path mt-2">
        {questions.map(({ name, text, options }, position) => {
          const answer = options.find(({ id }) => id === answers[name]);
          return (
            <li key={name} className="grid min-h-14 content-center py-2">
              <p className="muted text-sm">{text}</p>
              {answer && (
                <p className="flex items-baseline justify-between gap-3 font-semibold">
                  {answer.label}
                  <AnswerLink
                    // Later answers go too, since they were given with this one in mind.
                    answers={Object.fromEntries(
                      questions
                        .slice(0, position)
                        .map((earlier) => [earlier.name, answers[earlier.name]]),
                    )}
                    className="link flex-none text-sm/6"
                  >
                    Change<span className="sr-only">: {text}</span>
                  </AnswerLink>
                </p>
              )}
            </li>
          );
        })}
        <li className="py-4 font-semibold">Your course</li>
      </ol>
    </div>
  );
}

export function Finder({ answers }: Props): ReactNode {
  const curriculum = useCurriculum();
  const questions = finderQuestions(curriculum, answers);
  const question = questions.find(({ name }) => !answers[name]);
  const recommendation = question ? null : recommend(curriculum, answers);

  return (
    <section aria-label="Course finder" className="wrap mt-6 sm:mt-10">
      <div className="card grid grid-cols-1 overflow-hidden shadow-lift lg:grid-cols-3">
        <div id={stepId} className="p-5 sm:p-10 lg:col-span-2">
          {question && <Question question={question} answers={answers} />}
          {recommendation && <RecommendedCourse {...recommendation} />}
          {!question && !recommendation && <NoCourse />}
        </div>
        <div className="flex flex-col justify-between bg-aqua-100">
          <AnswersSoFar questions={questions} answers={answers} />
          <img
            src={
              recommendation
                ? coursePicture(curriculum, recommendation.course)
                : "/pictures/pool.svg"
            }
            alt=""
            loading="lazy"
            className="aspect-8/5 w-full object-cover max-lg:hidden"
          />
        </div>
      </div>
    </section>
  );
}
