import HoverEffect from "hover-effect";

export default function run(seconds) {
  for (const parent of document.querySelectorAll("[data-pair]")) {
    const [image1, image2] = parent.dataset.pair.split(" ");
    void new HoverEffect({
      parent,
      image1,
      image2,
      displacementImage: "/noise.png",
      speed: seconds,
      imagesRatio: 0.66,
    });
  }
}
