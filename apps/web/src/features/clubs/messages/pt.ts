import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const clubs: Translation<typeof en.clubs> = {
  title: 'Clubes',
  pitch: 'Faça os jogos do dia com a família ou os amigos e veja como cada um se saiu.',
  yours: 'Seus clubes',
  make: 'Criar um clube',
  name: 'Nome do clube',
  yourNickname: 'Seu apelido',
  invited:
    'Você recebeu um convite para este clube. Os membros vão ver seu apelido, seus resultados nos jogos do dia e as reprises deles.',
  join: 'Entrar no clube',
  joinAs: 'Entrar como {name}',
  hidden: 'Jogou',
  gaveUp: 'Não terminou',
  aboutDay:
    'Termine um jogo do dia para ver como os outros se saíram. Depois, escolha um nome para ver a reprise.',
  week: 'A semana, até {date}',
  stars: 'Estrelas',
  played: 'Jogos',
  aboutWeek:
    'A melhor pontuação de cada jogo do dia ganha uma estrela, se pelo menos duas pessoas jogaram. A semana começa na segunda-feira.',
  invite: 'Convidar alguém',
  link: 'Quem tiver este link pode entrar',
  changeLink: 'Trocar o link',
  askToChange: 'Trocar o link?',
  changeWarning: 'O link antigo não deixa mais ninguém entrar. Os membros continuam.',
  manage: 'Membros e sair do clube',
  remove: 'Remover',
  askToRemove: 'Remover {name}?',
  removeWarning:
    'Com este link, a pessoa só pode voltar com um perfil novo. Para evitar isso, troque o link também.',
  leave: 'Sair do clube',
  askToLeave: 'Sair deste clube?',
  leaveWarning: 'Os membros não vão mais ver seus resultados. Você pode voltar com o link.',
  nextOwner: '{name} vai cuidar do clube no seu lugar.',
  lastOut: 'Você é o único membro, então o clube será excluído.',
  needsSync:
    'Para estar em um clube, o placar guarda todas as suas partidas. Os membros só veem seus jogos do dia.',
  notSyncing: 'Este aparelho ainda não envia seus resultados. Ative isso em Progresso, nos seus dados.',
  dayBefore: 'O dia anterior',
  nextDay: 'O dia seguinte',
};
