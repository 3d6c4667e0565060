// What the build wrote into the page, with every address made absolute for the workers' sake.

const written = JSON.parse(document.getElementById("settings").textContent);
const absolute = (url) => new URL(url, location.href).href;

export const { bytes, catalogues } = written;
export const urls = {
  ...Object.fromEntries(Object.entries(written.urls).map(([name, url]) => [name, absolute(url)])),
  spare: Object.entries(written.spare).map(([url, packages]) => [absolute(url), packages]),
};
