import { defineComponent, h, onMounted, ref, type DefineSetupFnComponent } from 'vue';
import { PLACE_HOLDER, withoutGameProperties } from '../frameworks/before-mount.js';
import type { CamelListeners, GameProps } from '../frameworks/props.js';

/** A game as a Vue component. It takes the element's properties and events, and its `$el` is the element. */
export type GameComponent<Tag> = DefineSetupFnComponent<GameProps<Tag> & CamelListeners<Tag>>;

export function gameComponent<Tag>(
  tag: string,
  game: Parameters<typeof withoutGameProperties>[0] & (new () => Tag),
): GameComponent<Tag> {
  const component: unknown = defineComponent({
    inheritAttrs: false,
    setup(_, { attrs, slots }) {
      const isMounted = ref(false);
      onMounted(() => (isMounted.value = true));
      return () =>
        isMounted.value
          ? h(tag, { ...attrs }, slots.default?.())
          : h(tag, withoutGameProperties(game, attrs), [
              h('span', { style: PLACE_HOLDER.outer }, [h('span', { style: PLACE_HOLDER.inner })]),
            ]);
    },
  });
  return component as GameComponent<Tag>;
}
