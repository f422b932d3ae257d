/** Gives the page these voices, and keeps what they are asked to say in `window.spoken`. */
export function giveVoices(page, voices) {
  return page.addInitScript((given) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => given;
    speechSynthesis.speak = ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`);
  }, voices);
}
