import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const daily: Translation<typeof en.daily> = {
  of: 'Do dia · {date}',
  practiceOf: 'Treino · {date}',
  aboutPractice: 'O jogo de {date}, como treino.',
  backToDay: 'Jogos desse dia',
  playToday: 'Jogo de hoje',
  finishYesterday: 'Terminar o jogo de ontem',
  begin: 'Jogar os jogos de hoje',
  next: 'Próximo: {game}',
  seeSummary: 'Resultados de hoje',
  firstTry: 'Só vale a primeira tentativa.',
  toBeat: 'Este também é seu jogo do dia {date}. A superar: {score}',
  done: 'Primeira tentativa: {scoreName} {score}. Agora é treino.',
  played: 'Você não terminou a primeira tentativa. Agora é treino.',
  justDone: { zero: 'Jogo feito!', one: 'Jogo feito!', other: 'Jogo feito! {count} dias seguidos.' },
  quitWarning: 'No jogo do dia, só vale a primeira tentativa. Se você sair, este dia fica sem pontuação.',
};

export const dailies: Translation<typeof en.dailies> = {
  statuses: {
    waiting: 'Ainda não jogado',
    missed: 'Não jogado',
    started: 'Começado',
    quit: 'Não terminado',
  },
  progress: 'Jogou {count} de {all}',
  allDone: 'Você fez os {all}!',
  practised: '{status}. Melhor treino: {result}',
  streak: '{count} dias seguidos',
  goOn: 'Continuar',
  open: 'Abrir',
  practise: 'Treinar',
  toToday: 'Jogos de hoje',
  tomorrow: 'Novos jogos em {duration}.',
  share: 'Seu dia, para compartilhar',
  heading: 'Orbit Arcade · {date}',
  line: '{emblem} {game}: {result}',
  pastDays: 'Dias anteriores',
  aboutCalendar: 'Cada bolinha cheia é um jogo que você fez. Escolha um dia para treinar com os jogos dele.',
  day: '{date}: {games}',
  dayNotPlayed: '{date}: nenhum jogado',
  previousMonth: 'Mês anterior',
  nextMonth: 'Próximo mês',
};
