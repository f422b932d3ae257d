import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const board: Translation<typeof en.board> = {
  title: 'Placar',
  mode: 'Tipo de partida',
  ownRank: 'Você está em {rank}º lugar aqui. {scoreName}: {score}',
  period: 'Quando',
  periods: { day: 'Hoje', week: 'Esta semana', all: 'Sempre' },
  empty: 'Ainda não tem ninguém. Comece você!',
  rank: 'Lugar',
  player: 'Nome',
  you: '(você)',
  watch: 'Ver esta partida',
  playingAs: 'Você joga como',
  manage: 'Mudar',
  haveCode: 'Tenho um código de recuperação',
  joined: 'Você entrou no placar.',
  joinedAndClaimed: 'Você entrou, e sua partida já está no placar.',
  joinedAndWaiting: 'Você entrou. Sua partida ainda não chegou ao placar.',
  notRanked: 'Sem placar',
  game: 'Jogo',
  counts: 'Vale para o placar',
  chooseName: 'Escolha um nome para ver a partida.',
  invitation: 'Entre no placar',
  addYourScore: 'Coloque seus pontos',
  otherGameFirst: 'Você tem outra partida em andamento. Termine ou saia dela para jogar a que escolheu.',
};

export const account: Translation<typeof en.account> = {
  pitch:
    'Você só precisa de um apelido. Qualquer pessoa pode vê-lo, junto com suas partidas do placar. Suas outras partidas também ficam guardadas lá, só para você e seus outros aparelhos.',
  nickname: 'Apelido',
  join: 'Entrar no placar',
  rename: 'Mudar apelido',
  renamed: 'Apelido alterado.',
  code: 'Código de recuperação',
  showCode: 'Mostrar meu código de recuperação',
  aboutCode:
    'Ele serve para conectar outro aparelho ou recuperar seu perfil neste. Não o compartilhe: quem o tiver pode jogar como você.',
  qrCode: 'Código QR para conectar outro aparelho',
  unknownCode: 'Nenhum perfil tem esse código de recuperação. Confira e tente de novo.',
  link: 'Conectar este aparelho',
  askToLink: 'Conectar este aparelho?',
  linkWarning:
    'As partidas e os recordes deste aparelho serão compartilhados com {name}, e suas partidas do placar vão contar para esse perfil.',
  switchWarning:
    'Este aparelho joga como {current}. Ao conectar, passa a jogar como {next}, que recebe as partidas e os recordes daqui. Sem o código de recuperação de {current}, esse perfil se perde.',
  confirmLink: 'Conectar',
  linked: 'Este aparelho está conectado ao seu perfil, e suas partidas e recordes estão aqui.',
  linkedInPart:
    'Este aparelho está conectado ao seu perfil. Ainda faltam partidas ou recordes, que virão em outra visita.',
  unknown:
    'O placar não reconhece este perfil agora. Ele pode ter sido excluído, ou o servidor pode estar com problemas. Nada foi removido daqui.',
  hidden: 'Quem administra o placar ocultou este perfil, então as partidas dele não aparecem no placar.',
  forget: 'Esquecer este perfil',
  askToForget: 'Esquecer este perfil?',
  forgetWarning:
    'Este aparelho apaga a chave, e você pode entrar no placar de novo. Se o perfil voltar, só o código de recuperação dará acesso a ele.',
  safariAdvice: 'Anote seu código de recuperação, que está na página Progresso.',
  delete: 'Excluir meu perfil',
  askToDelete: 'Excluir seu perfil?',
  deleteWarning:
    'Seu apelido, suas partidas, seus recordes e seu lugar nos clubes saem do placar para sempre. Seus aparelhos ficam com as partidas deles.',
  confirmDelete: 'Excluir',
  deleted: 'Tudo sobre você foi apagado do placar.',
  aboutSync: 'Suas partidas, jogos do dia e dias seguidos aparecem em cada aparelho que você conectar.',
  notSynced: 'Não foi possível atualizar suas partidas agora. {why}',
  syncOffer:
    'O placar pode guardar todas as suas partidas, em particular, para que acompanhem você nos outros aparelhos.',
  beginSync: 'Guardar minhas partidas lá',
};
