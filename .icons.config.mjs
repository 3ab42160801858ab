// `npm run icons` draws the PNG icons from public/icon.svg, which already leaves the safe margin.
export default {
  images: ['public/icon.svg'],
  headLinkOptions: { preset: '2023' },
  preset: {
    transparent: { sizes: [] },
    maskable: { sizes: [192, 512], padding: 0 },
    apple: { sizes: [180], padding: 0 },
    assetName: (type, { width, height }) =>
      `${type === 'apple' ? 'apple-touch-icon' : 'icon'}-${width}x${height}.png`,
  },
};
