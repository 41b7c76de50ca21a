import { PerspectiveCamera, Scene, WebGLRenderer } from "three";

/** Fills the page with a transparent three.js scene, seen through Yuragi's camera. */
export function stage({ yaw = 0, pitch = 0, distance = 1, fov = 30, antialias = false }, objects, animate) {
  const renderer = new WebGLRenderer({ alpha: true, antialias });
  renderer.setSize(innerWidth, innerHeight);
  document.body.append(renderer.domElement);
  const camera = new PerspectiveCamera(fov, innerWidth / innerHeight, 0.1, 100);
  camera.position.setFromSphericalCoords(distance, ((90 - pitch) * Math.PI) / 180, (yaw * Math.PI) / 180);
  camera.lookAt(0, 0, 0);
  const scene = new Scene().add(...objects);
  renderer.setAnimationLoop((now) => {
    animate(now / 1000);
    renderer.render(scene, camera);
  });
}
