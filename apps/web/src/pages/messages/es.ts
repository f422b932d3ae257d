import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const pages: Translation<typeof en.pages> = {
  darkTheme: 'Colores oscuros',
  needsScripts: 'Este juego necesita JavaScript.',
  embed: {
    noScripts: 'Esta página no permite que el juego funcione aquí.',
    link: 'Abrir el juego',
    howToOpen: 'Si no pasa nada, abre ese enlace en otra pestaña.',
  },
  home: {
    title: 'Orbit Arcade: tres minijuegos',
    description:
      'Spaceman, Wordfinder y PatternLight: tres juegos gratis con un reto nuevo cada día. Sin cuenta ni anuncios. Funcionan sin conexión.',
    heading: 'Los retos de hoy',
    code: 'Código',
    classes: 'Tus clases',
    join: 'Entrar',
    invitation: 'Para docentes y familias',
    invitationText:
      'Convierte las palabras de esta semana en un juego de ortografía. Juega en casa, o compártelo con una clase y mira quién sabe cada palabra.',
    playground: 'Pon un juego en tu web',
    promise: 'Sin cuenta, anuncios ni rastreo. Funciona sin conexión.',
  },
  make: {
    description:
      'Prepara un juego con tus propias palabras y compártelo por enlace, con una clase o en una web.',
  },
  daily: {
    title: 'Retos diarios',
    description: 'Tres retos nuevos cada día, un resultado para compartir y días anteriores para practicar.',
  },
  progress: {
    title: 'Tu progreso',
    description: 'Tus récords, días seguidos, gráficos y repeticiones, guardados en tu navegador.',
  },
  room: {
    title: 'Tus clases',
    description: 'Asigna a una clase la ortografía de la semana y mira quién te necesita.',
  },
  pupil: { description: 'Las tareas que te ha puesto tu profe y lo que ya hiciste.' },
  privacy: { description: 'Qué guarda Orbit Arcade, dónde, por cuánto tiempo y quién puede verlo.' },
  credits: {
    title: 'Créditos',
    description: 'Las fuentes y licencias de las palabras, las tipografías y el código de Orbit Arcade.',
    words:
      'Las palabras en inglés proceden de SCOWL, de Kevin Atkinson y otros, con formas base de WordNet 3.0, de la Universidad de Princeton. Los significados los escribió un modelo de IA. El orden de familiaridad usa recuentos de palabras de OpenSubtitles, a través de OPUS y zxcvbn-ts. El suplemento, los temas y las listas de palabras inadecuadas los etiquetó un modelo de IA.',
    otherWords:
      'Las palabras en español proceden del diccionario de Santiago Bosio y otros, y de la lista de palabras en español de Debian. Las palabras en francés proceden del diccionario de Olivier R. y otros. Ambos diccionarios se usan bajo la Mozilla Public License. La selección de palabras que se muestran la etiquetó un modelo de IA.',
    translations:
      'Las traducciones de Orbit Arcade las escribió un modelo de IA. Se agradecen las correcciones.',
    fonts:
      'Las tipografías son Nunito, Bungee Inline y Luckiest Guy, reducidas a las letras que se usan, además de Orbitron y Andika. Orbit Arcade tiene licencia MIT.',
    notices: 'Avisos de las palabras y las tipografías',
    licences: 'Licencias de las bibliotecas',
    course:
      'El curso de ortografía incluye las palabras del currículo nacional de Inglaterra (del Department for Education, bajo la Open Government Licence) y las de Edward W. Dolch. Sus frases las escribió un modelo de IA.',
  },
  scoreboard: { description: 'Las mejores puntuaciones de cada juego: de hoy, de esta semana y de siempre.' },
};

export const home: Translation<typeof en.home> = {
  daily: 'Reto de hoy',
  waiting: 'Hoy sin jugar',
  started: 'Empezado. ¡Sigue!',
  quit: '✓ Jugado hoy',
  done: '✓ Hoy: {score}',
  freePlayOf: 'Juego libre: {game}',
  seeResult: 'Ver resultado',
};

export const privacy: Translation<typeof en.privacy> = {
  device: 'En tu dispositivo',
  deviceKeeps:
    'Tus partidas, récords, días seguidos y ajustes se guardan en este navegador. También tus listas de palabras, los colores y la dirección que indicaste para una web, la lista de clase o las palabras de la semana que escribiste y aún no enviaste, tus claves del marcador y de tus clases, el nombre, la clave y las tareas de quien entró por última vez en una clase como estudiante, y los resultados pendientes de envío. Puedes borrarlo todo en la página Progreso. El enlace a un juego lleva sus palabras y jugadas después del signo #, una parte que el navegador no envía a ningún servidor.',
  noTracking: 'No hay cookies, anuncios ni medición de visitas, y no se carga nada de otros sitios.',
  boards: 'Marcadores públicos',
  noBoards:
    'Este servidor no tiene marcadores públicos. Nadie puede unirse, salvo como estudiante en una clase. Si antes los tuvo, conserva a quienes se unieron entonces, sin mostrarlos, hasta que se eliminen.',
  visitors:
    'Hasta que te unas, el marcador no guarda nada sobre ti. Tu navegador le pide números al azar para generar las partidas, y estos no identifican a nadie.',
  members:
    'Si te unes, guarda tu apodo, cuándo te uniste, tus récords, y las jugadas y la hora de cada partida que va al marcador, incluidas las que terminaste en las 24 horas antes de unirte. Cualquiera puede ver tu apodo, tus puntuaciones del marcador y sus repeticiones. «Eliminar mi perfil», en la página Progreso, lo borra todo.',
  classes: 'Clases',
  classesKeep:
    'Una clase guarda su nombre, sus grupos y las tareas asignadas, con sus palabras y fechas. De cada estudiante guarda un nombre, sus grupos, el código de su tarjeta y cuándo entró. De cada partida, terminada o no, guarda las jugadas, la puntuación, lo que se escribió para cada palabra y cuándo se jugó.',
  classesShow:
    'Cualquiera que tenga el enlace a una tarea ve sus palabras una vez que ha empezado y, si su docente los muestra, los récords. Cualquiera que tenga el código o el enlace de la clase ve su nombre, y puede unirse como persona por confirmar y ver sus tareas, salvo que su docente haya cerrado el enlace. Solo ve los nombres de los estudiantes mientras su docente tiene la puerta abierta, una hora cada vez. Una tarjeta da acceso a los resultados de su estudiante. Quien lleva la clase y su docente de apoyo ven todos los nombres y todas las partidas.',
  classesRemove:
    'Solo quien lleva la clase puede quitar a un estudiante o cambiarle el nombre, y mover o quitar una partida. Esto vale también para un perfil de los marcadores públicos que haya jugado en una clase. Quien lleva la clase puede exportarla entera y eliminarla.',
  classesLast: 'Una clase se conserva hasta que se elimina.',
  classesEnd: {
    one: 'Cada tarea se elimina, con sus partidas, {count} día después de asignarse o de empezar. La clase se elimina con su última tarea, junto con todos sus estudiantes.',
    other:
      'Cada tarea se elimina, con sus partidas, {count} días después de asignarse o de empezar. La clase se elimina con su última tarea, junto con todos sus estudiantes.',
  },
  anyoneMakesClasses: 'Cualquiera puede crear una clase.',
  classesNeedPassword: 'Para crear una clase hace falta una contraseña.',
  server: 'El servidor',
  logs: 'El marcador no pide ninguna dirección de correo. No guarda direcciones de red, y sus registros no contienen nombres, claves ni direcciones. Quien aloja este sitio puede llevar sus propios registros.',
  operator:
    'Quien administra el marcador puede buscar y borrar un perfil, a un estudiante, una tarea o una clase. Sus copias de seguridad conservan lo que había cuando se hizo cada una.',
  noScoreboard:
    'Este sitio no tiene marcador, así que nada de lo que juegas se envía a ninguna parte. Quien lo aloja puede llevar un registro de visitas.',
  cannotAsk: '{why} Por eso, esta página no puede decir qué guarda. Inténtalo más tarde.',
  history:
    'También guarda cada partida que terminas o ya terminaste en un dispositivo conectado a tu perfil, con sus palabras y jugadas, y cómo fue cada reto diario. Ningún otro jugador puede leer esto. Los miembros de un club al que te unas ven tu apodo y tus retos diarios de las dos últimas semanas, con sus repeticiones. «Eliminar mi perfil» también borra todo esto.',
  children:
    'El nombre y el curso de un niño o niña, si los indicas para practicar ortografía, también se quedan en este navegador.',
  reviews:
    'Guarda lo mismo de cada repaso, y también si un estudiante usa fichas de letras. Un repaso se elimina al quitar a su estudiante, o en el mismo plazo que las tareas.',
};
