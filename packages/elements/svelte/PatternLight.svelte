<script>
  import { PatternLightGame } from '../dist/games/patternlight/index.js';
  import Game from './Game.svelte';

  let { element = $bindable(), ...props } = $props();
</script>

<Game tag="patternlight-game" game={PatternLightGame} bind:element {...props} />
