import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const apiErrors: Translation<typeof en.apiErrors> = {
  'bad-name': 'O apelido deve ter de 1 a 20 caracteres, com pelo menos uma letra, um número ou um emoji.',
  'blocked-name': 'Esse apelido não é permitido. Escolha outro, por favor.',
  'not-found':
    'O placar não encontrou isso. Pode ter sido removido ou ter expirado, ou o link pode estar incompleto.',
  'unknown-code': 'Nenhuma sala tem esse código. Confira ou pergunte ao professor ou à professora.',
  'bad-listed-name':
    'O nome do aluno deve ter de 1 a 40 caracteres, com pelo menos uma letra, um número ou um emoji.',
  'class-too-large': 'A lista da turma pode ter até 500 nomes.',
  'same-name': 'Dois alunos da lista da turma têm o mesmo nome. Acrescente uma inicial para diferenciar.',
  'unknown-key': 'O placar não reconhece este perfil.',
  'no-key': 'Falta a chave neste link. Confira se ele foi copiado inteiro.',
  'not-the-owner': 'Para isso, é preciso o link de quem criou a sala. Confira se ele foi copiado inteiro.',
  guest: 'Convidados só jogam na própria sala.',
  expired: 'Depois de criada, a partida deve terminar em até 24 horas.',
  'bad-options': 'O placar não aceita os ajustes desta partida.',
  'unknown-game': 'O placar não tem este jogo.',
  'already-claimed': 'Outra pessoa já registrou esta partida.',
  'rooms-only': 'Este placar tem salas, mas não é público.',
  'wrong-password': 'Para criar uma sala aqui, é preciso a senha certa.',
  'player-full': 'Este perfil já usou todo o seu espaço no placar.',
  'room-full': 'Esta sala está cheia. Quem a criou pode remover resultados ou criar outra.',
  'unknown-edition': 'O placar não tem as palavras deste jogo.',
  'too-large': 'Isto é grande demais para o placar.',
  'too-fast': 'O relógio desta partida andou mais rápido que o do placar.',
  'too-many-moves': 'Esta partida tem jogadas demais para o placar.',
  'too-many-requests': 'O placar está ocupado. Tente de novo daqui a pouco.',
  unavailable: 'O placar não está disponível agora. Tente de novo em breve.',
  internal: 'Algo deu errado no placar.',
};
