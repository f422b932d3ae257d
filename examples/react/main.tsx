import '@orbit-arcade/elements/react';
import '@orbit-arcade/elements/spaceman';
import { useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

const WORDS = [
  { word: 'comet', clue: 'Ice, dust and a tail' },
  { word: 'nebula', clue: 'Where stars are born' },
];

function Lesson(): ReactElement {
  const [score, setScore] = useState<number>();
  return (
    <>
      <spaceman-game
        words={WORDS}
        seconds={60}
        ongame-end={({ detail }) => {
          if (!detail.isPractice) setScore(detail.outcome.score);
        }}
      />
      <output>{score !== undefined && `Your score: ${score}`}</output>
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(<Lesson />);
