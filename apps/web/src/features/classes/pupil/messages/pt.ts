import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const room: Translation<typeof en.room> = {
  who: 'Quem vai jogar?',
  play: 'Jogar',
  isItStill: 'Ainda é {name}?',
  yesItIs: 'Sim, sou {name}',
  someoneElse: 'Não, sou outra pessoa',
  pickName: 'Quem vai jogar? Escolha seu nome.',
  typeListedName: 'Digite seu nome como seu professor ou professora escreve.',
  unnamed: 'Colega de turma',
  notListed: 'Meu nome não está aqui',
  everyoneSees:
    'Seu professor ou professora vê suas partidas. Os outros nesta sala veem seu recorde e talvez seu nome.',
  teacherSees: 'Seu professor ou professora vê suas partidas. Os outros não veem sua pontuação.',
  tooManyCodes:
    'Muitos códigos errados foram digitados aqui. Espere um minuto, ou use o link ou o código QR da turma.',
  nextPlayer: 'Próxima pessoa',
  askForNextPlayer: 'Sair da partida?',
  nextPlayerWarning: '{name} não terminou. A partida será perdida e não valerá pontos.',
  openBoard: 'Placar da sala',
  untitled: 'Esta sala',
  bests: 'Recorde de cada pessoa',
  nobodyYet: 'Ninguém terminou ainda.',
  rankingHidden: 'Esta sala não mostra o placar.',
  forgotten:
    'Esta sala não reconhece {name} agora. Coloque o nome de novo, e as partidas que falta enviar serão enviadas com ele.',
};
