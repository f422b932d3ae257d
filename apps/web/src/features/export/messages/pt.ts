import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const yourData: Translation<typeof en.yourData> = {
  title: 'Seus dados',
  about:
    'Seu progresso e suas listas ficam neste navegador. “Exportar” salva uma cópia em um arquivo. “Importar” junta uma cópia ao que já está aqui.',
  safariAdvice:
    'Exporte uma cópia. Ou adicione o Orbit Arcade à Tela de Início ou ao Dock e importe a cópia lá.',
  unsent: 'Resultados que o placar ainda não recebeu: {results}.',
  export: 'Exportar',
  withKeys: 'Incluir no arquivo as chaves das minhas turmas e do meu perfil',
  holdsKeys:
    'Este arquivo contém chaves, então não o compartilhe. Quem o tiver pode abrir suas turmas e jogar como você.',
  withoutHistory: '{why} O arquivo não inclui suas partidas anteriores.',
  import: 'Importar',
  reading: 'Lendo o arquivo…',
  checking: 'Verificando as partidas…',
  saving: 'Salvando as partidas…',
  imported: 'Partidas adicionadas: {added}. Já estavam aqui: {known}.',
  importedLists: 'Listas: {lists}.',
  importedRooms: 'Turmas: {rooms}.',
  noSpaceForLists: 'Listas não guardadas por falta de espaço: {lists}.',
  noSpaceForRooms: 'Turmas não guardadas por falta de espaço: {rooms}.',
  noSpaceForTheRest:
    'Faltou espaço para alguns recordes, dias seguidos, partidas salvas ou ajustes. Guarde o arquivo, libere espaço e importe-o de novo.',
  playsAs: 'Este aparelho joga como {name}.',
  otherPlayer: 'Este aparelho continua jogando como {here}, e não como {inFile}, o perfil do arquivo.',
  newSettings: 'Os idiomas e as cores do arquivo valem a partir da próxima página.',
  shortOfSpace: 'Há pouco espaço, então as reprises mais antigas não foram guardadas.',
  refused: '{why} Nada foi alterado.',
  tooLarge: 'Este arquivo tem mais de 100 MB.',
  notAnExport: 'Este arquivo não é uma cópia exportada do Orbit Arcade.',
  notUnicode:
    'Este arquivo não está como o Orbit Arcade o exporta. Se você o editou, salve-o de novo em UTF-8.',
  cutOff: 'Este arquivo está incompleto ou danificado.',
  newer: 'Este arquivo é de uma versão mais nova do Orbit Arcade.',
  damagedAt: 'Este arquivo está danificado em {place}.',
  damagedAtStart: 'Este arquivo está danificado no início.',
  damagedGame:
    'Este arquivo está danificado: as jogadas da partida número {game} não levam ao resultado dela.',
  erase: 'Apagar tudo',
  askToErase: 'Apagar tudo neste aparelho?',
  eraseWarning:
    'Seu histórico, recordes, dias seguidos, listas, partidas salvas e ajustes serão apagados para sempre. Se você participa do placar ou tem uma turma, guarde antes o código de recuperação ou o link.',
  erased: 'Tudo foi apagado.',
  staysOnScoreboard:
    'O placar fica com a cópia das suas partidas. Para removê-la, apague antes o seu perfil.',
  aboutSynced:
    'Suas listas e configurações ficam neste navegador, e o placar tem uma cópia das suas partidas. Exportar salva tudo em um arquivo.',
};
