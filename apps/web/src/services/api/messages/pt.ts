import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const apiErrors: Translation<typeof en.apiErrors> = {
  'bad-name': 'O apelido deve ter de 1 a 20 caracteres, com pelo menos uma letra, um número ou um emoji.',
  'blocked-name': 'Esse apelido não é permitido. Escolha outro, por favor.',
  'not-found':
    'O placar não encontrou isso. Pode ter sido removido ou ter expirado, ou o link pode estar incompleto.',
  'unknown-code': 'Nenhuma turma tem esse código. Confira ou pergunte ao professor ou à professora.',
  'unknown-card': 'Esse cartão não funciona. Confira o código ou peça outro ao professor ou à professora.',
  'link-closed': 'Esta turma não aceita nomes novos. Use seu cartão ou fale com o professor ou a professora.',
  'door-closed': 'A porta fechou. Use seu cartão ou fale com o professor ou a professora.',
  'not-open-yet': 'Esta tarefa ainda não começou.',
  'too-many-newcomers':
    'Esta turma tem 500 visitantes, que é o máximo. O professor ou a professora pode aceitar ou remover visitantes.',
  'too-many-rooms': 'Uma turma pode ter até 1.000 tarefas. Exclua algumas ou crie outra turma.',
  'too-many-groups': 'Uma turma pode ter até 20 grupos.',
  'too-many-corrections': 'Uma lista pode ser corrigida até 50 vezes. Passe-a de novo como outra tarefa.',
  'name-taken':
    'Outra criança já tem esse nome. Acrescente uma inicial ou, se for a mesma criança, junte os dois cadastros.',
  'bad-group-name': 'O grupo precisa de um nome.',
  'same-group': 'Outro grupo já tem esse nome.',
  'same-word': 'A lista já tem essa palavra.',
  'bad-dates': 'A tarefa deve começar em até 400 dias e não pode terminar antes de começar.',
  changed: 'Alguém acabou de mudar isto, então sua mudança não foi feita. Confira e tente de novo.',
  'read-only':
    'O link de auxiliar só mostra a turma. Para mudar algo, é preciso o link pessoal do professor ou da professora.',
  'unknown-route': 'Esta página e o placar estão em versões diferentes. Recarregue a página.',
  'bad-listed-name':
    'O nome do aluno deve ter de 1 a 40 caracteres, com pelo menos uma letra, um número ou um emoji.',
  'class-too-large': 'A lista da turma pode ter até 500 nomes.',
  'same-name': 'Dois alunos da lista da turma têm o mesmo nome. Acrescente uma inicial para diferenciar.',
  'unknown-key': 'O placar não reconhece este perfil.',
  'no-key': 'Falta a chave neste link. Confira se ele foi copiado inteiro.',
  'not-the-owner': 'Este link não abre a turma. Ele pode ter sido trocado ou estar incompleto.',
  guest: 'Esta criança está em outra turma.',
  expired: 'Depois de criada, a partida deve terminar em até 24 horas.',
  'bad-options': 'O placar não aceita os ajustes desta partida.',
  'unknown-game': 'O placar não tem este jogo.',
  'already-claimed': 'Outra pessoa já registrou esta partida.',
  'rooms-only': 'Este placar tem turmas, mas não é público.',
  'wrong-password': 'Para criar uma turma aqui, é preciso a senha certa.',
  'player-full': 'Este perfil já usou todo o seu espaço no placar.',
  'room-full': 'Não cabem mais partidas nesta tarefa. O professor ou a professora pode remover algumas.',
  'unknown-edition': 'O placar não tem as palavras deste jogo.',
  'too-large': 'Isto é grande demais para o placar.',
  'too-fast': 'O relógio desta partida andou mais rápido que o do placar.',
  'too-many-moves': 'Esta partida tem jogadas demais para o placar.',
  'too-many-requests': 'O placar está ocupado. Tente de novo daqui a pouco.',
  unavailable: 'O placar não está disponível agora. Tente de novo em breve.',
  internal: 'Algo deu errado no placar.',
  'already-set':
    'Uma tentativa anterior já passou esta tarefa, sem suas últimas mudanças. Veja em “Tarefas”. Para passar esta também, aperte de novo.',
  'history-full': 'O placar não tem espaço para mais partidas suas. Elas continuam neste aparelho.',
  'bad-club-name':
    'O nome do clube deve ter de 1 a 40 caracteres, com pelo menos uma letra, um número ou um emoji.',
  'unknown-club': 'Você não está neste clube. Peça o link.',
  'unknown-link': 'Nenhum clube tem este link. Talvez ele tenha sido trocado, então peça o novo.',
  removed: 'Removeram você deste clube, então este link não deixa você voltar.',
  'not-the-club-owner': 'Só quem cuida do clube pode fazer isso.',
  'club-full': 'Este clube está cheio. Ele tem 100 membros.',
  'too-many-clubs': 'Você está em 20 clubes, que é o máximo. Saia de um primeiro.',
  'play-first': 'Primeiro, faça você este jogo do dia.',
  'nickname-taken':
    'Alguém neste clube tem esse apelido. Se for você, conecte este aparelho com o código de recuperação. Se não, escolha outro.',
};
