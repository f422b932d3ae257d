import type { Game } from '@orbit-arcade/game-kit';
import { defineComponent, h, onMounted, ref, type DefineSetupFnComponent } from 'vue';
import { PLACE_HOLDER, propsForMarkup } from '../frameworks/before-mount.js';
import type { CamelListeners, GameProps } from '../frameworks/props.js';

/** A game as a Vue component. It takes the element's properties and events, and its `$el` is the element. */
export type GameComponent<Tag, Engine extends Game> = DefineSetupFnComponent<
  GameProps<Tag, Engine> & CamelListeners<Engine>
>;

export function gameComponent<Tag, Engine extends Game>(
  tag: string,
  game: Parameters<typeof propsForMarkup>[0] & (new () => Tag),
): GameComponent<Tag, Engine> {
  const component: unknown = defineComponent({
    inheritAttrs: false,
    setup(_, { attrs, slots }) {
      const isMounted = ref(false);
      onMounted(() => (isMounted.value = true));
      return () =>
        isMounted.value
          ? h(tag, { ...attrs }, slots.default?.())
          : h(tag, propsForMarkup(game, attrs), [
              h('span', { style: PLACE_HOLDER.outer }, [h('span', { style: PLACE_HOLDER.inner })]),
            ]);
    },
  });
  return component as GameComponent<Tag, Engine>;
}
