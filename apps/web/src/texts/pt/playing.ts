import type { Catalogue } from '../catalogue.js';
import { count, daysInARow, minuteCount } from './count.js';

export const gamePage: Catalogue['gamePage'] = {
  menu: 'Menu',
  withCaption: (label, caption) => `${label}: ${caption}`,
  switchFrom: { dark: 'Cores claras', light: 'Cores escuras' },
  freePlay: 'Jogo livre',
  dailyPuzzle: 'Jogo do dia',
  allDailies: 'Os três jogos do dia',
  progress: 'Progresso e replays',
  ownGame: 'Um jogo feito para você',
  editOwnGame: 'Editar este jogo (mostra as palavras)',
  madeRoom: 'Há pouco espaço, então nem todos os replays foram guardados. Suas pontuações, sim.',
};

export const daily: Catalogue['daily'] = {
  of: (date) => `Do dia · ${date}`,
  practiceOf: (date) => `Treino · ${date}`,
  aboutPractice: (date) => `O jogo de ${date}, como treino.`,
  backToDay: 'Jogos desse dia',
  playToday: 'Jogo de hoje',
  finishYesterday: 'Terminar o jogo de ontem',
  begin: 'Jogar os jogos de hoje',
  next: (game) => `Próximo: ${game}`,
  seeSummary: 'Resultados de hoje',
  firstTry: 'Só vale a primeira tentativa.',
  toBeat: (date, score) => `Este também é seu jogo do dia ${date}. A superar: ${score}`,
  done: (scoreName, score) => `Primeira tentativa: ${scoreName.toLowerCase()} ${score}. Agora é treino.`,
  played: 'Você não terminou a primeira tentativa. Agora é treino.',
  justDone: (streak) => (streak > 1 ? `Jogo do dia feito! ${daysInARow(streak)}.` : 'Jogo do dia feito!'),
  quitWarning: 'No jogo do dia, só vale a primeira tentativa. Se você sair, este dia fica sem pontuação.',
};

export const dailies: Catalogue['dailies'] = {
  statuses: {
    waiting: 'Ainda não jogado',
    missed: 'Não jogado',
    started: 'Em andamento',
    quit: 'Não terminado',
  },
  progress: (played, all) => `Jogou ${played} de ${all}`,
  allDone: (all) => `Você fez os ${all}!`,
  practised: (status, result) => `${status}. Melhor treino: ${result}`,
  streak: daysInARow,
  goOn: 'Continuar',
  open: 'Abrir',
  practise: 'Treinar',
  toToday: 'Jogos de hoje',
  tomorrow: (milliseconds) => {
    const minutes = Math.ceil(milliseconds / 60_000);
    const hours = Math.floor(minutes / 60);
    const parts = [hours > 0 && count(hours, 'hora', 'horas'), minutes % 60 > 0 && minuteCount(minutes % 60)];
    return `Novos jogos em ${parts.filter(Boolean).join(' e ')}.`;
  },
  share: 'Seu dia, para compartilhar',
  heading: (date) => `Orbit Arcade · ${date}`,
  line: (emblem, game, result) => `${emblem} ${game}: ${result}`,
  pastDays: 'Dias anteriores',
  calendar: 'Jogos do dia',
  aboutCalendar: 'Cada bolinha cheia é um jogo do dia que você jogou. Escolha um dia anterior para treinar.',
  day: (date, games) => `${date}: ${games.length > 0 ? games.join(', ') : 'nenhum jogado'}`,
  previousMonth: 'Mês anterior',
  nextMonth: 'Próximo mês',
};

export const result: Catalogue['result'] = {
  shareFirstTry: 'Enviar 1ª tentativa',
  compare: 'Comparar',
  toBeatShort: (score) => `A superar: ${score}`,
  title: 'Resultado',
  toBeat: (scoreName, score) => `${scoreName} a superar: ${score}`,
  against: (mine, theirs) => `Primeiras tentativas: você ${mine}, rival ${theirs}.`,
  nowPractice: (toBeat) => `${toBeat}. Você não terminou a primeira tentativa, então agora é treino.`,
  quitWarning: 'Só a primeira tentativa vale no desafio. Se você sair, fica sem pontuação para comparar.',
  won: 'Você venceu!',
  drawn: 'Deu empate.',
  lost: 'Seu rival venceu.',
  you: 'Você',
  friend: 'Rival',
  firstTry: 'Primeira tentativa',
  watchOf: (who) => `Assistir: ${who}`,
  challenge: 'Desafie alguém',
  dailyOf: (date) => `jogo do dia, ${date}`,
  invitation: (link) => `Consegue fazer melhor? ${link}`,
  noReplay: 'O replay desta partida não está neste aparelho, então não há link para compartilhar.',
};

export const replay: Catalogue['replay'] = {
  heading: (scoreName, score, player) => `${player ?? 'Replay'}: ${scoreName.toLowerCase()} ${score}`,
  back: 'Voltar aos resultados',
  play: 'Reproduzir o replay',
  pause: 'Pausar o replay',
  position: 'Posição no replay',
  positionOf: (at, length) => `${at} de ${length}`,
  speed: 'Velocidade',
  times: (speed) => `${speed.toLocaleString('pt')}×`,
};
