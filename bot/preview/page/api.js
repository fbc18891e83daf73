/** Who is playing and where. Empty means the server's default. */
export const seat = { player: new URLSearchParams(location.search).get("player") ?? "", channel: "" };

/**
 * @param {string} path below /api/
 * @returns {string}
 */
export function apiURL(path) {
  return `/api/${path}?${new URLSearchParams(seat)}`;
}

/**
 * Gets JSON, or posts an action if there is one. A refusal is thrown with the server's words.
 * @param {string} path
 * @param {object} [action]
 * @returns {Promise<any>}
 */
export async function request(path, action) {
  const response = await fetch(apiURL(path), action && { method: "POST", body: JSON.stringify(action) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
